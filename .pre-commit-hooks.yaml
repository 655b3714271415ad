- id: ptrlint
  name: ptrlint
  description: Finds escaping stack pointers and wrong reference counts, across files.
  entry: ptrlint --whole-project --only-built
  args: [--ignore=suggestions]
  language: system
  require_serial: true
  types_or: [c, objective-c]
