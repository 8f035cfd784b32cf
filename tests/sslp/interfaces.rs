//! Interfaces that share a subnet, and addresses that change. These tests run in network
//! namespaces.

use std::net::UdpSocket;

use snisnet::net::discovery::Config;
use snisnet::sslp::Message::Have;
use snisnet::sslp::PORT;

use super::support::namespace::{Host, deny_netlink, expect, isolated};
use super::support::program::{PATIENCE, Program, fast_config, receive, until};
use super::support::topologies::{
    config_for_interface, filter, finder, pair, problems, server, two_links,
};
use super::support::{find, packet};

/// Machine A has two separate links in one /16: one to B at .1.2, and one to C at .2.2.
fn two_links_in_subnet(subnet: &str) -> [Host; 3] {
    let [a, b, c] = [(); 3].map(|()| Host::new());
    a.plug("one", &format!("{subnet}.1.1/16"), &b, &format!("{subnet}.1.2/16"));
    a.plug("two", &format!("{subnet}.2.1/16"), &c, &format!("{subnet}.2.2/16"));
    [a, b, c]
}

/// With another SSLP port, a program's broadcasts and those of the others miss each other.
fn on_other_sslp_port(mut config: Config) -> Config {
    config.settings.port = 15_400;
    config
}

#[test]
fn two_links_with_one_subnet_are_both_searched() {
    isolated(&[], || {
        for subnet in ["169.254", "10.1"] {
            let [a, b, c] = two_links_in_subnet(subnet);
            let (mut on_b, mut on_c) = (server(&b, "0.0.0.0:7", "B"), server(&c, "0.0.0.0:7", "C"));
            // Let the announcements finish first, so that the searches must find the services by
            // asking.
            expect(&mut on_b, &mut [&mut on_c], &[]);
            let both = [format!("found B {subnet}.1.2:7"), format!("found C {subnet}.2.2:7")];
            let mut all = finder(&a, &fast_config());
            expect(&mut all, &mut [&mut on_b, &mut on_c], &[&both[0], &both[1]]);

            let mut asker = finder(&a, &on_other_sslp_port(fast_config()));
            asker.act(|asker| asker.add_host(1, &format!("{subnet}.2.2"), PORT));
            expect(&mut asker, &mut [&mut on_b, &mut on_c], &[&both[1]]);

            c.run("ip link set two down");
            expect(&mut all, &mut [&mut on_b], &[&format!("lost C {subnet}.2.2:7")]);
        }
    });
}

#[test]
fn a_service_sends_have_and_lost_on_both_of_two_link_local_links() {
    isolated(&[], || {
        let [a, b, c] = two_links_in_subnet("169.254");
        let mut server = server(&a, "0.0.0.0:7", "N");
        expect(&mut server, &mut [], &[]);
        let (mut on_b, mut on_c) = (finder(&b, &fast_config()), finder(&c, &fast_config()));
        expect(&mut on_b, &mut [&mut server], &["found N 169.254.1.1:7"]);
        expect(&mut on_c, &mut [&mut server], &["found N 169.254.2.1:7"]);
        drop(server);
        expect(&mut on_b, &mut [], &["lost N 169.254.1.1:7"]);
        expect(&mut on_c, &mut [], &["lost N 169.254.2.1:7"]);
    });
}

#[test]
fn a_link_that_was_not_chosen_is_not_heard_though_it_has_the_same_subnet() {
    isolated(&[], || {
        let [a, b, c] = two_links_in_subnet("169.254");
        let mut finder = finder(&a, &config_for_interface("two"));
        let (mut on_b, mut on_c) = (server(&b, "0.0.0.0:7", "B"), server(&c, "0.0.0.0:7", "C"));
        expect(&mut finder, &mut [&mut on_b, &mut on_c], &["found C 169.254.2.2:7"]);
    });
}

#[test]
fn a_machine_with_two_interfaces_on_one_lan_is_listed_once() {
    isolated(&["ip link add type bridge"], || {
        let [a, b] = pair();
        a.plug("two", "10.1.0.3/24", &b, "10.9.0.1/32");
        b.run(
            "ip address flush dev one; ip address flush dev two; ip link add lan type bridge
             ip link set one master lan; ip link set two master lan
             ip address add 10.1.0.2/24 dev lan; ip link set lan up",
        );
        let (mut finder, mut server) = (finder(&b, &fast_config()), server(&a, "0.0.0.0:7", "N"));
        expect(&mut finder, &mut [&mut server], &["found N 10.1.0.1:7"]);
    });
}

#[test]
fn a_peer_on_the_lan_in_another_subnet_is_answered_without_a_route() {
    isolated(&[], || {
        let (a, b) = (Host::new(), Host::new());
        a.plug("one", "10.1.0.1/24", &b, "169.254.0.2/16");
        for host in [&a, &b] {
            host.run("for it in /proc/sys/net/ipv4/conf/*/rp_filter; do echo 0 > $it; done");
        }
        let (mut any, mut one) = (server(&a, "0.0.0.0:1", "X"), server(&a, "10.1.0.1:2", "Y"));
        expect(&mut any, &mut [&mut one], &[]);
        let both = ["found X 10.1.0.1:1", "found Y 10.1.0.1:2"];
        expect(&mut finder(&b, &fast_config()), &mut [&mut any, &mut one], &both);
    });
}

#[test]
fn an_interface_includes_its_labelled_addresses() {
    isolated(&[], || {
        let [a, b] = pair();
        a.run("ip address add 10.5.0.1/24 dev one label one:5");
        b.run("ip address add 10.5.0.2/24 dev one");
        let mut server = a.start(|| Program::new(&config_for_interface("one")));
        server.act(|server| server.advertise("N", 7));
        let both = ["found N 10.1.0.1:7", "found N 10.5.0.1:7"];
        expect(&mut finder(&b, &fast_config()), &mut [&mut server], &both);
    });
}

#[test]
fn an_interface_that_the_advertiser_notices_first_does_not_list_it_twice() {
    isolated(&[], || {
        let (a, b) = (Host::new(), Host::new());
        let mut finder = finder(&a, &Config { interface_poll: PATIENCE, ..fast_config() });
        let mut server = server(&a, "0.0.0.0:7", "N");
        expect(&mut finder, &mut [&mut server], &["found N 127.0.0.1:7"]);
        a.plug("one", "10.1.0.1/24", &b, "10.1.0.2/24");
        expect(&mut finder, &mut [&mut server], &[]);
    });
}

#[test]
fn an_added_host_is_reached_from_the_source_address_of_its_route() {
    isolated(&[], || {
        let ([a, _b], far) = (pair(), Host::new());
        a.plug("vpn", "100.64.0.2/32", &far, "100.64.0.1/32");
        a.run("ip route add 100.64.0.1 dev vpn");
        far.run("ip route add 100.64.0.2 dev vpn");
        let interfaces = ["one", "vpn"].map(|name| name.parse().unwrap()).into();
        let config = on_other_sslp_port(Config { interfaces, ..fast_config() });

        let (mut asker, mut server) = (finder(&a, &config), server(&far, "0.0.0.0:7", "F"));
        asker.act(|asker| asker.add_host(1, "100.64.0.1", PORT));
        expect(&mut asker, &mut [&mut server], &["found F 100.64.0.1:7"]);

        let mut hinted = finder(&far, &config_for_interface("vpn"));
        drop(server);
        let service = asker.act(|asker| asker.advertise("A", 8));
        asker.act(|asker| asker.add_host(service, "100.64.0.1", PORT));
        expect(&mut hinted, &mut [&mut asker], &["found A 100.64.0.2:8"]);
    });
}

#[test]
fn either_broadcast_address_may_be_filtered() {
    isolated(&["nft add table ip t"], || {
        for (hook, address) in
            [("input", "255.255.255.255"), ("output", "255.255.255.255"), ("input", "10.1.0.255")]
        {
            let [a, b] = pair();
            for host in [&a, &b] {
                filter(host, hook, &format!("ip daddr {address} drop"));
            }
            let mut early = server(&b, "0.0.0.0:7", "E");
            expect(&mut early, &mut [], &[]);
            let mut finder = finder(&a, &config_for_interface("one"));
            expect(&mut finder, &mut [&mut early], &["found E 10.1.0.2:7"]);
            assert!(!problems(&finder.program).nothing_sent);
            // This service never reads a FIND, so it is known only from its announcement and its
            // LOST.
            let mut late = server(&b, "0.0.0.0:8", "L");
            late.act(|late| late.lan.driver.change(&mut late.lan.io, |_, _| Ok(())).unwrap());
            expect(&mut finder, &mut [], &["found L 10.1.0.2:8"]);
            drop(late);
            expect(&mut finder, &mut [], &["lost L 10.1.0.2:8"]);
        }
    });
}

#[test]
fn a_subnets_broadcast_address_can_be_added_as_a_host() {
    isolated(&[], || {
        let [a, b] = pair();
        let (mut asker, mut server) =
            (finder(&a, &on_other_sslp_port(fast_config())), server(&b, "0.0.0.0:7", "N"));
        asker.act(|asker| asker.add_host(1, "10.1.0.255", PORT));
        expect(&mut asker, &mut [&mut server], &["found N 10.1.0.2:7"]);
    });
}

#[test]
fn answers_that_wait_for_arp_do_not_block_answers_to_other_peers() {
    isolated(&["nft add table ip t"], || {
        let [a, b] = pair();
        let mut server = server(&a, "0.0.0.0:7", "N");
        b.run(
            "ip address add 10.1.0.66/24 dev one
             nft 'table arp t { chain c { type filter hook input priority 0;
                  arp daddr ip 10.1.0.66 drop; }; }'",
        );
        let [gone, honest] = ["10.1.0.66:0", "10.1.0.2:0"].map(|at| b.on(|| UdpSocket::bind(at)));
        let mut ask = |asker: &UdpSocket| {
            asker.set_broadcast(true).unwrap();
            asker.send_to(&find("T").encode(), ("10.1.0.255", PORT)).unwrap();
            server.act(Program::step);
        };
        let (gone, honest) = (gone.unwrap(), honest.unwrap());
        for _ in 0..400 {
            ask(&gone);
        }
        ask(&honest);
        honest.set_nonblocking(true).unwrap();
        let mut answer = None;
        until(|| {
            server.act(Program::step);
            answer = answer.or(receive(&honest));
            answer.is_some()
        });
        assert_eq!(answer.unwrap().0, packet(Have, "T", "N", 7));
    });
}

#[test]
fn without_a_list_of_interfaces_discovery_warns_and_does_what_it_can() {
    isolated(&[], || {
        let [a, b, c] = two_links();
        a.run("ip route add default via 10.1.0.2");
        let (mut on_b, mut on_c) = (server(&b, "0.0.0.0:7", "B"), finder(&c, &fast_config()));
        expect(&mut on_b, &mut [], &[]);
        deny_netlink();

        let (mut any, mut one) = (server(&a, "0.0.0.0:1", "X"), server(&a, "10.2.0.1:2", "Y"));
        let both = ["found X 10.2.0.1:1", "found Y 10.2.0.1:2"];
        expect(&mut on_c, &mut [&mut any, &mut one], &both);
        drop(one);
        let mut on_a = finder(&a, &fast_config());
        let both = ["found B 10.1.0.2:7", "found X 127.0.0.1:1"];
        expect(&mut on_a, &mut [&mut any, &mut on_b], &both);
        let log = any.program.log();
        assert!(log.len() == 1 && log[0].contains("discovery can use only loopback"), "{log:?}");
    });
}
