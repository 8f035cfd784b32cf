//! Real interfaces, in network namespaces. No host has a default route.

use std::net::UdpSocket;

use snisnet::net::discovery::Problems;

use super::support::namespace::{Host, expect, isolated, run_until};
use super::support::program::{Program, fast_config};
use super::support::topologies::{
    config_for_interface, filter, finder, pair, problems, server, two_links,
};

#[test]
fn a_search_uses_every_interface_and_keeps_services_of_the_same_name_apart() {
    isolated(&[], || {
        let [a, b, c] = two_links();
        let (mut on_b, mut on_c) = (server(&b, "0.0.0.0:7", "N"), server(&c, "[::]:7", "N"));
        let mut finder = finder(&a, &fast_config());
        let both = ["found N 10.1.0.2:7", "found N 10.2.0.2:7"];
        expect(&mut finder, &mut [&mut on_b, &mut on_c], &both);
        drop(on_c);
        expect(&mut finder, &mut [&mut on_b], &["lost N 10.2.0.2:7"]);
        assert_eq!(problems(&finder.program), Problems::default());
    });
}

#[test]
fn a_service_is_on_every_interface_and_listed_once_on_its_machine() {
    isolated(&[], || {
        let [a, b, c] = two_links();
        a.run("ip address add 10.1.0.77/24 dev one");
        let addresses = ["127.0.0.1:7", "10.1.0.1:7", "10.2.0.1:7"];
        let mut finders = [&a, &b, &c].map(|host| finder(host, &fast_config()));
        let mut server = server(&a, "0.0.0.0:7", "N");
        for (finder, address) in finders.iter_mut().zip(addresses) {
            expect(finder, &mut [&mut server], &[&format!("found N {address}")]);
        }
        drop(server);
        for (finder, address) in finders.iter_mut().zip(addresses) {
            expect(finder, &mut [], &[&format!("lost N {address}")]);
        }
    });
}

#[test]
fn only_the_chosen_interfaces_are_used() {
    isolated(&[], || {
        let [a, b, c] = two_links();
        let mut finders =
            ["two", "10.2.0.1"].map(|choice| finder(&a, &config_for_interface(choice)));
        let (mut on_b, mut on_c) = (server(&b, "0.0.0.0:7", "B"), server(&c, "0.0.0.0:7", "C"));
        for finder in &mut finders {
            expect(finder, &mut [&mut on_b, &mut on_c], &["found C 10.2.0.2:7"]);
        }
    });
}

#[test]
fn a_listener_is_advertised_only_where_it_can_be_reached() {
    isolated(&[], || {
        let [a, b, c] = two_links();
        let [mut on_a, mut on_b, mut on_c] = [&a, &b, &c].map(|host| finder(host, &fast_config()));
        for (finder, address) in [(&mut on_b, "10.1.0.1"), (&mut on_c, "10.2.0.1")] {
            finder.act(|finder| finder.add_host(1, address, snisnet::sslp::PORT));
        }
        let (mut inner, mut outer) =
            (server(&a, "127.0.0.1:7", "I"), server(&a, "10.2.0.1:7", "O"));
        let both = ["found I 127.0.0.1:7", "found O 10.2.0.1:7"];
        expect(&mut on_a, &mut [&mut inner, &mut outer, &mut on_b, &mut on_c], &both);
        expect(&mut on_c, &mut [&mut inner, &mut outer], &["found O 10.2.0.1:7"]);
        expect(&mut on_b, &mut [&mut inner, &mut outer], &[]);
        let refusal = inner.program.lan.driver.resolve("10.1.0.2", None).unwrap_err();
        assert!(refusal.to_string().contains("only loopback is in use"));
    });
}

#[test]
fn a_link_that_drops_and_returns_gives_one_lost_and_one_found() {
    isolated(&[], || {
        let [a, b] = pair();
        let (mut finder, mut server) = (finder(&a, &fast_config()), server(&b, "0.0.0.0:7", "N"));
        expect(&mut finder, &mut [&mut server], &["found N 10.1.0.2:7"]);
        // Taking the far end down is like pulling the cable: the local interface stays up, with no
        // carrier.
        for end in [&a, &b] {
            end.run("ip link set one down");
            expect(&mut finder, &mut [&mut server], &["lost N 10.1.0.2:7"]);
            assert!(problems(&finder.program).no_lan);
            end.run("ip link set one up");
            expect(&mut finder, &mut [&mut server], &["found N 10.1.0.2:7"]);
            assert_eq!(problems(&finder.program), Problems::default());
        }
    });
}

#[test]
fn nothing_sent_is_reported_until_the_chosen_interface_appears() {
    isolated(&[], || {
        let (a, b) = (Host::new(), Host::new());
        let (mut finder, mut server) =
            (finder(&a, &config_for_interface("late")), server(&b, "0.0.0.0:7", "N"));
        expect(&mut finder, &mut [&mut server], &[]);
        assert!(finder.program.lan.driver.poll_problems().unwrap().nothing_sent);
        let log = finder.program.log();
        assert!(log.len() == 2 && log[0] == "interface late is not up", "{log:?}");

        a.plug("late", "10.1.0.1/24", &b, "10.1.0.2/24");
        expect(&mut finder, &mut [&mut server], &["found N 10.1.0.2:7"]);
        assert_eq!(finder.program.lan.driver.poll_problems(), Some(Problems::default()));
    });
}

#[test]
fn a_machine_with_only_loopback_works_and_says_so() {
    isolated(&[], || {
        let a = Host::new();
        let (mut finder, mut server) = (finder(&a, &fast_config()), server(&a, "0.0.0.0:7", "N"));
        expect(&mut finder, &mut [&mut server], &["found N 127.0.0.1:7"]);
        assert_eq!(problems(&finder.program), Problems { no_lan: true, ..Problems::default() });
    });
}

#[test]
fn searches_and_services_work_beside_a_program_that_holds_the_port() {
    isolated(&[], || {
        let [a, b] = pair();
        let _holder = a.on(|| UdpSocket::bind("0.0.0.0:15367")).unwrap();
        let (mut on_a, mut on_b) = (server(&a, "0.0.0.0:7", "A"), server(&b, "0.0.0.0:7", "B"));
        // Let the announcements finish first, so that the searches must find the services by
        // asking.
        run_until(&mut on_a, &mut [&mut on_b], |on_a| problems(on_a).port_taken);
        let (mut beside, mut remote) = (finder(&a, &fast_config()), finder(&b, &fast_config()));
        let servers = &mut [&mut on_a, &mut on_b];
        expect(&mut beside, servers, &["found A 127.0.0.1:7", "found B 10.1.0.2:7"]);
        expect(&mut remote, servers, &["found A 10.1.0.1:7", "found B 127.0.0.1:7"]);
        drop((on_a, on_b));
        expect(&mut beside, &mut [], &["lost A 127.0.0.1:7", "lost B 10.1.0.2:7"]);
        expect(&mut remote, &mut [], &["lost A 10.1.0.1:7", "lost B 127.0.0.1:7"]);
    });
}

#[test]
fn unicast_finds_and_hints_from_another_subnet_reach_every_process() {
    isolated(&[], || {
        let (a, b) = (Host::new(), Host::new());
        a.plug("one", "10.1.0.1/24", &b, "10.2.0.2/24");
        a.run("ip route add 10.2.0.0/24 dev one");
        b.run("ip route add 10.1.0.0/24 dev one");
        // On another port, neither side hears the other's broadcasts.
        let mut far = fast_config();
        far.settings.port = 15_400;

        let (mut first, mut second) = (server(&a, "0.0.0.0:1", "X"), server(&a, "0.0.0.0:2", "Y"));
        let mut asker = finder(&b, &far);
        expect(&mut asker, &mut [&mut first, &mut second], &[]);
        asker.act(|asker| asker.add_host(1, "10.1.0.1", 15_367));
        let both = ["found X 10.1.0.1:1", "found Y 10.1.0.1:2"];
        expect(&mut asker, &mut [&mut first, &mut second], &both);
        drop((first, second));

        let (mut first, mut second) = (finder(&a, &fast_config()), finder(&a, &fast_config()));
        let mut hinter = b.start(|| Program::listening_at(&far, "0.0.0.0:3", "H"));
        hinter.act(|hinter| hinter.add_host(1, "10.1.0.1", 15_367));
        expect(&mut first, &mut [&mut second, &mut hinter], &["found H 10.2.0.2:3"]);
        expect(&mut second, &mut [&mut hinter], &["found H 10.2.0.2:3"]);
    });
}

#[test]
fn a_firewall_need_open_only_the_well_known_port() {
    isolated(&["nft add table ip t"], || {
        let [a, b] = pair();
        for host in [&a, &b] {
            filter(host, "input", "ct state established accept; udp dport 15367 accept; drop");
        }
        let mut server = server(&b, "0.0.0.0:7", "N");
        expect(&mut server, &mut [], &[]);
        let mut finder = finder(&a, &fast_config());
        expect(&mut finder, &mut [&mut server], &["found N 10.1.0.2:7"]);
    });
}

#[test]
fn sends_that_the_system_refuses_are_reported_once() {
    isolated(&["nft add table ip t"], || {
        let [a, _b] = pair();
        filter(&a, "output", "drop");
        let mut finder = finder(&a, &config_for_interface("one"));
        run_until(&mut finder, &mut [], |finder| problems(finder).nothing_sent);
        let log = finder.program.log();
        assert!(log.len() == 2 && log[0].starts_with("cannot broadcast from 10.1.0.1"), "{log:?}");
        a.run("nft flush ruleset");
        run_until(&mut finder, &mut [], |finder| problems(finder) == Problems::default());
    });
}
