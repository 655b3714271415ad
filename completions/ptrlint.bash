# Completes ptrlint's options and their values, from what the program says of itself.
# shellcheck disable=SC2207 # the words have no spaces

_ptrlint() {
    local word=${COMP_WORDS[COMP_CWORD]} option=${COMP_WORDS[COMP_CWORD - 1]} words prefix=
    # Bash splits "--option=value" at the sign.
    [[ $word == = ]] && word=
    [[ $option == = ]] && option=${COMP_WORDS[COMP_CWORD - 2]}
    case $option in
    --select | --extend-select | --ignore)
        words="all $("$1" --list-rules | awk '{ print $1, $2 }')"
        prefix=${word%"${word##*,}"}
        ;;
    --explain) words=$("$1" --list-rules | awk '{ print $1 }') ;;
    --*) words=$("$1" --help | awk -v option="$option" '$1 == option && $2 ~ /\|/ { gsub(/\|/, " ", $2); print $2 }') ;;
    esac
    [[ -z $words && $word == -* ]] && words=$("$1" --help | grep -oE '^  (-., )?--[a-z-]+' | grep -o -e '--.*')
    COMPREPLY=($(compgen -P "$prefix" -W "$words" -- "${word##*,}" | sort -u))
}

complete -o default -F _ptrlint ptrlint
