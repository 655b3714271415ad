# Findings that ptrlint does not report. Delete a line to bring one back.
version: 1
findings:
  - {path: "bug.c", function: "leak", rule: "stack-escape", message: "address of local 'n' outlives 'leak'", code: "int *leak(void) { int n = 0; return &n; }"}
