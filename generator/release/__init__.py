"""`pnpgen release`: the PDFs, ZIP and web page that a designer uploads."""
