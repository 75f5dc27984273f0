module it.tags {}
