name: NetGuard
description: Finds Pulumi changes that delete subnets or replace clusters on Azure and GCP.
branding:
  icon: shield
  color: blue

inputs:
  command:
    description: "`check` runs the program with no cloud. `plan` judges a preview."
    default: check
  path:
    description: The project's folder. For `check`, also a folder that holds several projects.
    default: .
  stack:
    description: The stack. By default `check` takes each stack with a config file, and `plan` the selected one.
    default: ""
  config:
    description: A Pulumi policy config file, from the top of the repository. By default the nearest netguard.json.
    default: ""
  preview-file:
    description: For `plan`, the saved output of `pulumi preview --json --show-sames`. Without it, the action runs the preview.
    default: ""
  sarif-file:
    description: Where to write SARIF, from the top of the repository.
    default: netguard.sarif

outputs:
  sarif-file:
    description: The SARIF file, for github/codeql-action/upload-sarif.
    value: ${{ inputs.sarif-file }}

runs:
  using: composite
  steps:
    - name: Build NetGuard
      shell: bash
      working-directory: ${{ github.action_path }}
      run: npm ci --include=dev --no-audit --no-fund

    # Inputs travel in variables, so that no input is ever read as shell code.
    - name: Run NetGuard
      shell: bash
      env:
        NETGUARD_COMMAND: ${{ inputs.command }}
        NETGUARD_PATH: ${{ inputs.path }}
        NETGUARD_STACK: ${{ inputs.stack }}
        NETGUARD_CONFIG: ${{ inputs.config }}
        NETGUARD_PREVIEW: ${{ inputs.preview-file }}
        NETGUARD_SARIF: ${{ inputs.sarif-file }}
      run: |
        top=$PWD
        absolute() { node -p 'path.resolve(...process.argv.slice(1))' -- "$top" "$1"; }
        args=(--format=github)
        if [[ -n $NETGUARD_SARIF ]]; then args+=("--sarif=$(absolute "$NETGUARD_SARIF")"); fi
        if [[ -n $NETGUARD_STACK ]]; then args+=("--stack=$NETGUARD_STACK"); fi
        if [[ -n $NETGUARD_CONFIG ]]; then args+=("--config=$(absolute "$NETGUARD_CONFIG")"); fi
        case $NETGUARD_COMMAND in
          check) ;;
          plan) if [[ -n $NETGUARD_PREVIEW ]]; then args+=("$(absolute "$NETGUARD_PREVIEW")"); fi ;;
          *) echo "::error::The input 'command' must be check or plan."; exit 2 ;;
        esac
        cd -- "$NETGUARD_PATH" || exit 2
        node "$GITHUB_ACTION_PATH/dist/cli.js" "$NETGUARD_COMMAND" "${args[@]}"
