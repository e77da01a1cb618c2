/// A shell's script for completing the command line. Each only passes the words to `Completer` and hands back its
/// reply, so that all three shells offer the same. A reply's text is never evaluated, since it comes from the feeds.
enum CompletionScript: String, CaseIterable {
    case bash, zsh, fish

    /// The argument of `completions` with which a script asks for offers.
    static let request = "offers"

    var source: String {
        switch self {
        case .bash: Self.bashSource
        case .zsh: Self.zshSource
        case .fish: Self.fishSource
        }
    }

    /// Bash does not quote what it inserts, so the script does, in the way that the word was begun.
    private static let bashSource = #"""
        _madshops() {
            local current=${COMP_WORDS[COMP_CWORD]#=} typed=("${COMP_WORDS[@]:1:COMP_CWORD}") lines line word sign
            # Only the program's name is evaluated, since it may be an alias or start with a tilde.
            mapfile -t lines < <(eval "${COMP_WORDS[0]}" 'completions \#(request) -- "${typed[@]}"' 2>/dev/null)
            COMPREPLY=()
            if [[ ${lines[0]} == files ]]; then
                compopt -o filenames 2>/dev/null
                mapfile -t COMPREPLY < <(compgen -f -- "${2-$current}")
            fi
            for line in "${lines[@]:1}"; do
                word=${line%%$'\t'*}
                case $current in
                    \'*) word=${word//\'/\'\\\'\'} ;;
                    \"*)
                        for sign in \\ \" \$ \`; do word=${word//"$sign"/\\"$sign"}; done
                        word=${word//\!/\"\\\!\"} ;;
                    *) printf -v word %q "$word" ;;
                esac
                # Bash closes an open quote only when the word does not already end with that sign.
                [[ $current == [\'\"]* && $word == *"${current:0:1}" ]] && word+=${current:0:1}
                COMPREPLY+=("$word")
            done
        }
        complete -F _madshops madshops

        """#

    private static let zshSource = #"""
        #compdef madshops
        _madshops() {
            local line word meaning
            local -a lines offers
            lines=("${(@f)$(${~words[1]} completions \#(request) -- "${(@)words[2,CURRENT-1]}" "$QIPREFIX$PREFIX" 2>/dev/null)}")
            for line in "${(@)lines[2,-1]}"; do
                word=${${line%%$'\t'*}//\\/\\\\}
                meaning=${line#*$'\t'}
                offers+=("${word//:/\\:}${meaning:+:$meaning}")
            done
            if [[ $lines[1] == files ]]; then
                _describe madshops offers
                compset -P '--*='
                _files
            else
                _describe madshops offers
            fi
        }
        # This file is either loaded from fpath at the first Tab, or sourced.
        if [[ $funcstack[1] == _madshops ]]; then _madshops; else compdef _madshops madshops; fi

        """#

    private static let fishSource = #"""
        function __madshops_offers
            set -l words (commandline -opc)
            set -l current (commandline -ct)
            set -l lines (command $words[1] completions \#(request) -- (string escape -- $words[2..]) "$current" 2>/dev/null)
            if test "$lines[1]" = files
                set -l option (string match -r -- '^--[^=]*=' "$current")
                printf '%s\n' "$option"(__fish_complete_path (string replace -r -- '^--[^=]*=' '' "$current"))
            end
            string join \n -- $lines[2..]
        end
        complete -c madshops -f -a '(__madshops_offers)'

        """#
}
