# The tool on Windows and on Linux, on two hosts with a cable between them and no DHCP server.
source tests/windows/wine.sh

WINDOWS_IP=169.254.1.1 LINUX_IP=169.254.2.2 USUAL_PORT=57745
touch "$OUT/linux.net"
unshare --net="$OUT/linux.net" true
on_linux="nsenter --net=$OUT/linux.net"
ip link add cable type veth peer name cable netns "$OUT/linux.net"
ip -batch - <<<"address add $WINDOWS_IP/16 dev cable"$'\n''link set cable up'
$on_linux ip -batch - <<<"address add $LINUX_IP/16 dev cable"$'\n''link set cable up'$'\n''link set lo up'
windows="wine64 $TOOL" linux="$on_linux $LINUX_TOOL"

# plays HOST HOST_IP GUEST: the guest finds, lists and joins the host's game, and sees it end.
plays() {
    start server $1 serve --name Bridge
    start finder $3 find --json
    await "$OUT/finder" "found.*$2"
    # With no lobby of its own, it goes by the host's announcements.
    prints "$2:$USUAL_PORT" sh -c "until $3 servers --first; do sleep 1; done"
    rm -f "$OUT/recording"
    start watcher $3 watch "$2" --ship Kite --record "$OUT/recording"
    await "$OUT/watcher" UPDATE_SHIP
    timeout 120 $3 send Bridge --ship Kite say "All stop"
    await "$OUT/watcher" 'Kite: All stop'
    start console $3 console "$2" --ship Kite <<<$'say typed\r'
    await "$OUT/console" '"Kite: typed"'
    interrupt console
    interrupt watcher
    prints UPDATE_SHIP $3 decode "$OUT/recording"
    await "$OUT/server" 'left.*closed'
    interrupt server
    await "$OUT/finder" lost
    interrupt finder
}

plays "$linux" $LINUX_IP "$windows"
plays "$windows" $WINDOWS_IP "$linux"

# A connection that nothing answers runs out of time.
ip neighbour add 169.254.3.3 lladdr 02:00:00:00:00:03 dev cable
start asker $windows servers 169.254.3.3 --timeout 1
await "$OUT/asker" 'did not answer in 1s'

# Windows refuses a port that it has reserved with WSAEACCES, as Wine does a privileged one.
echo "$((USUAL_PORT + 1)) 65000" >/proc/sys/net/ipv4/ip_local_port_range
echo $((USUAL_PORT + 1)) >/proc/sys/net/ipv4/ip_unprivileged_port_start
start server $windows serve --no-lobby --no-advertise
await "$OUT/server" 'Ctrl-C stops it'
interrupt server
! grep -q $USUAL_PORT "$OUT/server" || fail "the usual port was not refused"
