name: fourcheck
description: Check a Connect-Four or Find Four lab, with annotations on the student's lines and a summary
branding:
  icon: check-circle
  color: yellow

inputs:
  lab:
    description: A built-in lab, or a spec file in the repository
    required: true
  path:
    description: The program's file or folder
    default: .
  min-score:
    description: The passing mark out of 100. Without it, everything must pass.
    default: ""
  cases:
    description: A case file or folder to play in place of the lab's games
    default: ""
  strict:
    description: With "true", require exact bytes and the exact file name
    default: "false"
  junit:
    description: Where to write a JUnit report
    default: ""
  tarball:
    description: The URL or path of fourcheck's tarball. Without it, fourcheck is built once and cached.
    default: ""

outputs:
  score:
    description: The score out of 100; empty if the program could not be graded
    value: ${{ steps.check.outputs.score }}
  verdict:
    description: The verdict, such as pass or wrong-answer
    value: ${{ steps.check.outputs.verdict }}

# Inputs reach the script through the environment, so that none is ever read as shell code.
runs:
  using: composite
  steps:
    - id: source
      if: inputs.tarball == ''
      shell: bash
      run: bash "$GITHUB_ACTION_PATH/packaging/action.sh" key
    - if: inputs.tarball == ''
      uses: actions/cache/restore@v5
      id: cache
      with:
        path: ${{ runner.temp }}/fourcheck
        key: ${{ steps.source.outputs.key }}
    - shell: bash
      run: bash "$GITHUB_ACTION_PATH/packaging/action.sh" install
      env:
        INPUT_TARBALL: ${{ inputs.tarball }}
    # Saved before checking: a failing lab would otherwise rebuild fourcheck on every push.
    - if: inputs.tarball == '' && steps.cache.outputs.cache-hit != 'true'
      uses: actions/cache/save@v5
      with:
        path: ${{ runner.temp }}/fourcheck
        key: ${{ steps.source.outputs.key }}
    - id: check
      shell: bash
      run: bash "$GITHUB_ACTION_PATH/packaging/action.sh" check
      env:
        INPUT_LAB: ${{ inputs.lab }}
        INPUT_PATH: ${{ inputs.path }}
        INPUT_MIN_SCORE: ${{ inputs.min-score }}
        INPUT_CASES: ${{ inputs.cases }}
        INPUT_STRICT: ${{ inputs.strict }}
        INPUT_JUNIT: ${{ inputs.junit }}
