name: ptrlint
description: Finds escaping stack pointers and wrong reference counts in C and Objective-C, and uploads them to code scanning.
inputs:
  arguments:
    description: More arguments for ptrlint, separated by spaces, such as "-p build".
    default: ""
  package:
    description: The path or URL of a bundle, wheel, npm package or .deb for the runner. Without one, ptrlint is built.
    default: ""
  suggestions:
    description: Whether the suggestions are reported too.
    default: "false"
  working-directory:
    description: Where ptrlint runs.
    default: .
  upload:
    description: "Whether the SARIF goes to code scanning, which needs `security-events: write`, and in a private repository `actions: read`."
    default: "true"
  category:
    description: Tells apart several uploads for one commit.
    default: ptrlint
outputs:
  sarif-file:
    description: The path of the report.
    value: ${{ steps.lint.outputs.sarif-file }}
runs:
  using: composite
  steps:
    - if: inputs.package != ''
      shell: bash
      env:
        PACKAGE: ${{ inputs.package }}
      run: '"$GITHUB_ACTION_PATH/build-aux/action" install'
    - id: key
      shell: bash
      env:
        PACKAGE: ${{ inputs.package }}
      run: '"$GITHUB_ACTION_PATH/build-aux/action" key'
    # Restoring and saving are steps of their own, so that a run with findings saves too.
    - id: program
      if: inputs.package == ''
      uses: actions/cache/restore@v4
      with:
        path: ${{ runner.temp }}/ptrlint
        key: ptrlint-program-${{ steps.key.outputs.key }}
    - if: inputs.package == '' && steps.program.outputs.cache-hit != 'true'
      shell: bash
      run: '"$GITHUB_ACTION_PATH/build-aux/action" build'
    - if: inputs.package == '' && steps.program.outputs.cache-hit != 'true'
      uses: actions/cache/save@v4
      with:
        path: ${{ runner.temp }}/ptrlint
        key: ptrlint-program-${{ steps.key.outputs.key }}
    - id: cache
      uses: actions/cache/restore@v4
      with:
        path: ${{ runner.temp }}/ptrlint-cache
        key: ptrlint-cache-${{ steps.key.outputs.key }}-${{ inputs.category }}-${{ github.sha }}
        restore-keys: ptrlint-cache-${{ steps.key.outputs.key }}-${{ inputs.category }}-
    - id: lint
      shell: bash
      working-directory: ${{ inputs.working-directory }}
      env:
        ARGUMENTS: ${{ inputs.arguments }}
        SUGGESTIONS: ${{ inputs.suggestions }}
      run: '"$GITHUB_ACTION_PATH/build-aux/action" lint'
    - if: steps.cache.outputs.cache-hit != 'true'
      uses: actions/cache/save@v4
      with:
        path: ${{ runner.temp }}/ptrlint-cache
        key: ptrlint-cache-${{ steps.key.outputs.key }}-${{ inputs.category }}-${{ github.sha }}
    - if: inputs.upload == 'true' && steps.lint.outputs.sarif-file != ''
      uses: github/codeql-action/upload-sarif@v4
      with:
        sarif_file: ${{ steps.lint.outputs.sarif-file }}
        category: ${{ inputs.category }}
    - shell: bash
      env:
        STATUS: ${{ steps.lint.outputs.status }}
      run: exit "$STATUS"
