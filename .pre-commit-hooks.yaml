- id: ptrlint
  name: ptrlint
  description: Finds uses after free, leaks, escaping stack pointers and wrong reference counts, across files.
  entry: ptrlint --whole-project --only-built --staged
  args: [--ignore=suggestions]
  language: system
  always_run: true # a commit that only deletes a file, or edits a model, can cause a finding too
  verbose: true # or else a file that was skipped would not be seen
  require_serial: true
  types_or: [c, objective-c, objective-c++]
- id: ptrlint-prebuilt
  name: ptrlint
  description: The same, but it installs ptrlint from a wheel, so that nobody needs to.
  entry: ptrlint --whole-project --only-built --staged
  args: [--ignore=suggestions]
  language: python
  always_run: true
  verbose: true
  require_serial: true
  types_or: [c, objective-c, objective-c++]
