direction: follow
