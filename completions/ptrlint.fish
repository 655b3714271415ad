# Completes ptrlint's options and their values, from what the program says of itself.

set -l rules '(echo all; ptrlint --list-rules | string match -rg "^(\S+) +(\S+)")'
for line in (ptrlint --help | string replace -rf '^  (?:-., )?--([a-z-]+) (\S*).*' '$1 $2')
    set -l parts (string split ' ' -- $line)
    switch $parts[2]
        case ''
            complete -c ptrlint -l $parts[1]
        case '*|*'
            complete -c ptrlint -l $parts[1] -x -a (string replace -a '|' ' ' -- $parts[2])
        case 'RULE*'
            complete -c ptrlint -l $parts[1] -x -a $rules
        case '*'
            complete -c ptrlint -l $parts[1] -r
    end
end
