title: Ports
rows:
  - {id: cove, name: Cove, fee: 2}
  - {id: quay, name: Quay, fee: "{{ rules.toll * 2 }}"}
