# What is installed beside the tool: its man page, completions, systemd units and licence notices.
source tests/install/common.sh
share=$STAGE/share

if have groff "the man page"; then
    groff -man -k -ww -Tutf8 -P -cbou "$share/man/man1/snisnet.1" >"$OUT/page" 2>"$OUT/warnings"
    [[ ! -s $OUT/warnings ]] || fail "groff says: $(cat "$OUT/warnings")"
    grep -qx 'SNISNET SERVE' "$OUT/page" || fail "the man page lacks serve"
fi

offered=$(bash -c 'source "$1"; COMP_WORDS=(snisnet serve --se) COMP_CWORD=2
    _snisnet snisnet --se serve; echo "${COMPREPLY[*]}"' bash "$share/bash-completion/completions/snisnet")
[[ $offered == --seed ]] || fail "bash offers: $offered"
if have fish "fish's completions"; then
    offered=$(HOME=$OUT fish --no-config -c 'source $argv; complete -C "snisnet serve --se"' \
        "$share/fish/vendor_completions.d/snisnet.fish")
    [[ $offered == --seed* ]] || fail "fish offers: $offered"
fi
if have zsh "zsh's completions"; then
    zsh -fc 'fpath=($1 $fpath); autoload compinit; compinit -uD; autoload +X $_comps[snisnet]
        (( $+_comps[snisnet] ))' zsh "$share/zsh/site-functions" || fail "zsh cannot load its completions"
fi

# Each unit's command starts, on a network of its own, and stops cleanly on systemd's signal.
if unshare --map-root-user --net ip link set lo up 2>/dev/null; then
    for unit in "$STAGE"/lib/systemd/system/*.service; do
        ARGUMENTS=$(sed -n 's/^Environment="ARGUMENTS=\(.*\)"$/\1/p' "$unit") STATE_DIRECTORY=$OUT \
            unshare --map-root-user --net \
            sh -c "ip link set lo up && exec $(sed -n 's/^ExecStart=//p' "$unit")" &>"$OUT/${unit##*/}" &
        trap 'kill $!' EXIT
        await "$OUT/${unit##*/}" 'listening\|Ctrl-C\|http://'
        trap - EXIT
        kill $!
        wait $! || fail "${unit##*/}: $(cat "$OUT/${unit##*/}")"
    done
else
    skip "the units' commands" "they need ip and a network namespace"
fi
if have systemd-analyze "checking the units"; then
    said=$(systemd-analyze --man=no verify "$STAGE"/lib/systemd/system/*.service 2>&1) &&
        [[ $said != *snisnet* ]] || fail "systemd says: $said"
fi

# The tool names many of its crates in the source paths of their panics. Each must have its notice.
cmp LICENSE "$share/doc/snisnet/LICENSE"
awk -F '"' '/^name = / { name = $2 } /^version = "/ { print "/" name "-" $2 "/src/" }' Cargo.lock >"$OUT/locked"
grep -aoFf "$OUT/locked" "$STAGE/bin/snisnet" | sort -u >"$OUT/linked"
grep -q /clap_builder- "$OUT/linked" || fail "the tool's crates were not found"
sed -n 's|^\([^ ]*\) \([0-9][^ ]*\) (.*)$|/\1-\2/src/|p' "$share/doc/snisnet/THIRD-PARTY.txt" | sort >"$OUT/noticed"
missing=$(comm -23 "$OUT/linked" "$OUT/noticed")
[[ -z $missing ]] || fail "these have no licence notice: $missing"
