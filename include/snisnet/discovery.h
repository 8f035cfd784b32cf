/* Finding and advertising services on a LAN with SSLP, the Simple Service Location Protocol. A
 * service is a type, a name and a port. A search broadcasts FIND packets for one type, each
 * service of that type answers with HAVE, and a service that stops sends LOST.
 *
 * Generated from src/ffi/discovery/mod.rs. */

#ifndef SNISNET_DISCOVERY_H
#define SNISNET_DISCOVERY_H

#include <snisnet/base.h>

#pragma pack(push, 8)

/** Event: a search has found a new service. */
#define SNISNET_DISCOVERY_FOUND 1

/** Event: a service that was found has a new name. */
#define SNISNET_DISCOVERY_RENAMED 2

/**
 * Event: a service that was found is gone. It sent LOST, stopped answering, was on an interface
 * that went down, or was evicted from a full search.
 */
#define SNISNET_DISCOVERY_LOST 3

/**
 * Event: a search has run for `settle_ms`, so the first answers are in and a dialog can stop its
 * spinner. The search continues.
 */
#define SNISNET_DISCOVERY_SETTLED 4

/** Event: the set of problems has changed. The log has the details. */
#define SNISNET_DISCOVERY_PROBLEMS 5

/**
 * Problem: another program has bound the SSLP port and does not share it. Searches still work, but
 * miss announcements. Services cannot hear FIND, so they are broadcast at intervals.
 */
#define SNISNET_PROBLEM_PORT_TAKEN 1

/** Problem: none of the selected interfaces is up and able to send. */
#define SNISNET_PROBLEM_NOTHING_SENT 2

/** Problem: the handle is set to use all interfaces, but only loopback is up and able to send. */
#define SNISNET_PROBLEM_NO_LAN 4

/**
 * Problem: a broadcast on some interface, or a packet to a host that was given to
 * snisnet_discovery_add_host(), could not be sent.
 */
#define SNISNET_PROBLEM_SEND_FAILED 8

/** Problem: a search has reached `max_known` services, and has ignored or evicted one. */
#define SNISNET_PROBLEM_FULL 16

/**
 * Flag: the service's port is little-endian in packets, as in Aleph One since release 20250808.
 * Without this flag it is big-endian.
 */
#define SNISNET_DISCOVERY_LITTLE_ENDIAN 1

/**
 * A discovery handle. It runs any number of advertised services and searches on one set of
 * sockets.
 */
typedef struct snisnet_discovery snisnet_discovery;

/**
 * The settings of a discovery handle. Call snisnet_discovery_config_init() before changing them.
 * Every count must be at least 1. Every time is in milliseconds, from 1 ms to one day.
 *
 * After its first burst, a search gets one answer a second from each service. So raise
 * `max_answers_per_second` if the number of a handle's services, times the number of searches for
 * them, is more than a few hundred.
 *
 * These limits are fixed. They keep one IP address from crowding out the others, though a flood
 * that forges many addresses, or is faster than the application reads, can still do so.
 *
 * - A service's first HAVE allows one check on it, and each further HAVE allows three. So a forged
 *   HAVE causes one packet. A check that a limit holds back does not count as the service's silence.
 * - Up to `max_known` events wait to be taken, or 1024 if that is more. Beyond that, new services
 *   and names wait for a later answer, except that every address may have 4 events waiting.
 * - A service remembers the last 512 to 1024 searches that asked for it, in order to tell them of a
 *   new name or a stop. One address can fill 32 of every 512 entries.
 * - The log warns of a full search once a minute.
 */
typedef struct snisnet_discovery_config {
  /** Set by snisnet_discovery_config_init(). */
  uint32_t struct_size;
  /**
   * The UDP port for SSLP, from 1 to 65535. Programs find each other only if they use the same
   * port. The default is 15367.
   */
  uint32_t port;
  /**
   * The names or IPv4 addresses of the interfaces to use, separated by commas. The default,
   * NULL, means all interfaces.
   */
  const char *interfaces;
  /**
   * If not 0, packets are sent and received only within this machine. It cannot be combined with
   * `interfaces`. The default is 0.
   */
  uint32_t loopback_only;
  /**
   * If not 0, `port` is never bound. Aleph One cannot share the port, so this lets it start
   * later on this machine. The default is 0.
   */
  uint32_t leave_port_free;
  /**
   * The maximum number of services that one search lists. When a search is full, a new service
   * replaces one from the IP address that has the most. The default is 16384.
   */
  uint32_t max_known;
  /**
   * The maximum number of answers to FIND that are sent in a second. The same limit applies
   * separately to checks on silent services. One IP address gets at most half. The default is
   * 1000.
   */
  uint32_t max_answers_per_second;
  /**
   * How many rounds of FIND are sent in quick succession when a search starts or an interface
   * comes up. The default is 10.
   */
  uint32_t burst_rounds;
  /**
   * How many times HAVE is broadcast in quick succession when a service starts or is renamed.
   * The default is 5.
   */
  uint32_t announcements;
  /**
   * The interval within the bursts that `burst_rounds` and `announcements` describe. The default
   * is 150 ms.
   */
  uint32_t burst_interval_ms;
  /** The interval between rounds of FIND after the first burst. The default is 2000 ms. */
  uint32_t find_interval_ms;
  /**
   * The interval between HAVE packets to the hosts of snisnet_discovery_add_host(). While `port`
   * is not bound, HAVE is also broadcast at this interval. The default is 2000 ms.
   */
  uint32_t hint_interval_ms;
  /**
   * The time from the start of a search to its SNISNET_DISCOVERY_SETTLED event. The default is
   * 500 ms.
   */
  uint32_t settle_ms;
  /**
   * How long a service may be silent before it is checked with a unicast FIND. At most half of
   * `expiry_ms` is used. The default is 3000 ms.
   */
  uint32_t check_after_ms;
  /**
   * The interval between checks on a silent service. At most a tenth of `expiry_ms` is used. The
   * default is 250 ms.
   */
  uint32_t check_interval_ms;
  /** How long a service may be silent before it is reported as lost. The default is 8000 ms. */
  uint32_t expiry_ms;
  /**
   * The interval between scans for interfaces that have come up or gone down. The default is
   * 1000 ms.
   */
  uint32_t interface_poll_ms;
} snisnet_discovery_config;

/** A discovery event. Fields that do not apply to its kind are zero. */
typedef struct snisnet_discovery_event {
  /** Set this to `sizeof(snisnet_discovery_event)`. */
  uint32_t struct_size;
  /**
   * The kind of event: SNISNET_DISCOVERY_FOUND, _RENAMED, _LOST, _SETTLED or _PROBLEMS. Ignore
   * any other kind, since later versions may add some.
   */
  uint32_t kind;
  /**
   * Identifies the service, from its FOUND event to its LOST event. A search never reuses a
   * number.
   */
  uint64_t instance;
  /** The id of the search, from snisnet_discovery_find(). */
  uint32_t search;
  /** For SNISNET_DISCOVERY_PROBLEMS, the SNISNET_PROBLEM_ flags of all current problems. */
  uint32_t problems;
  /** The address at which to connect to the service. Nothing guarantees that it listens there. */
  snisnet_address address;
  /** The service type that the search looks for, NUL-terminated. */
  char service_type[36];
  /**
   * The service's name, NUL-terminated. It comes from the network, so it may not be UTF-8 or
   * safe to print.
   */
  char name[36];
} snisnet_discovery_event;

#ifdef __cplusplus
extern "C" {
#endif // __cplusplus

/**
 * Fills `config` with the defaults. `size` is `sizeof *config`.
 *
 * Ownership: nothing is kept. Threads: any.
 */
snisnet_status SNISNET_CALL snisnet_discovery_config_init(struct snisnet_discovery_config *config, size_t size);

/**
 * Takes the next event, or returns SNISNET_AGAIN if there is none.
 *
 * Ownership: the event is a copy, with no pointers. Threads: one at a time per handle.
 */
snisnet_status SNISNET_CALL snisnet_discovery_next_event(struct snisnet_discovery *discovery,
                                                         struct snisnet_discovery_event *event);

/**
 * Lists the services that a search currently knows. Call it with `index` 0, 1, 2 and so on, until
 * it returns SNISNET_AGAIN. Each service is given as a SNISNET_DISCOVERY_FOUND event with its
 * latest name. The order stays the same until the handle is next serviced or changed.
 *
 * Ownership: the event is a copy, with no pointers. Threads: one at a time per handle.
 */
snisnet_status SNISNET_CALL snisnet_discovery_known(const struct snisnet_discovery *discovery,
                                                    uint32_t search,
                                                    size_t index,
                                                    struct snisnet_discovery_event *event);

/**
 * Stores the SNISNET_PROBLEM_ flags of the current problems in `problems`, or 0 if there are none.
 * Each flag clears by itself when its cause has gone.
 *
 * Ownership: nothing is kept. Threads: one at a time per handle.
 */
snisnet_status SNISNET_CALL snisnet_discovery_problems(const struct snisnet_discovery *discovery,
                                                       uint32_t *problems);

/**
 * Creates a discovery handle. It succeeds even if there is no network or the port is taken.
 * snisnet_discovery_problems() reports those.
 *
 * Ownership: `config` is copied. Free the handle with snisnet_discovery_free(). Threads: any.
 */
snisnet_status SNISNET_CALL snisnet_discovery_new(const struct snisnet_discovery_config *config,
                                                  struct snisnet_discovery **discovery);

/**
 * Sends LOST for every advertised service, and frees the handle. It accepts NULL.
 *
 * Ownership: the handle becomes invalid. Threads: no other call on it may be running.
 */
void SNISNET_CALL snisnet_discovery_free(struct snisnet_discovery *discovery);

/**
 * Sends, receives and runs timers until there is an event, the handle is woken, or `timeout_ms`
 * milliseconds have passed. With 0 it does a bounded amount of work and never waits. A negative
 * timeout means no limit.
 *
 * Ownership: nothing is kept. Threads: one at a time per handle.
 */
snisnet_status SNISNET_CALL snisnet_discovery_service(struct snisnet_discovery *discovery, int32_t timeout_ms);

/**
 * Returns a file descriptor that polls as readable when the handle needs a _service call, or a
 * negative status.
 *
 * Ownership: the handle owns the descriptor, so do not read or close it. Threads: one at a time
 * per handle.
 */
int SNISNET_CALL snisnet_discovery_fd(const struct snisnet_discovery *discovery);

/**
 * Returns how many milliseconds the application may wait on the handle's descriptor before it must
 * call _service. 0 means now, and -1 means no limit.
 *
 * Ownership: nothing is kept. Threads: one at a time per handle.
 */
int32_t SNISNET_CALL snisnet_discovery_timeout_ms(const struct snisnet_discovery *discovery);

/**
 * Makes the handle's _service call return. If none is running, the next one returns without
 * waiting.
 *
 * Ownership: nothing is kept. Threads: any, at any time before the handle is freed.
 */
snisnet_status SNISNET_CALL snisnet_discovery_wake(const struct snisnet_discovery *discovery);

/**
 * Sets the function that receives log lines. NULL, the default, turns the log off.
 *
 * Ownership: the application keeps `user`, which is passed to `hook`. Threads: one at a time per
 * handle.
 */
snisnet_status SNISNET_CALL snisnet_discovery_set_log(struct snisnet_discovery *discovery,
                                                      snisnet_log_fn hook,
                                                      void *user);

/**
 * Starts advertising a service that listens on `port`, from 1 to 65535. `service_type` has 1 to 32
 * bytes, and `name` has up to 32. `flags` is 0 or SNISNET_DISCOVERY_LITTLE_ENDIAN. Unless
 * `service` is NULL, it receives the service's id, which is never 0.
 *
 * Ownership: the texts are copied. Threads: one at a time per handle.
 */
snisnet_status SNISNET_CALL snisnet_discovery_advertise(struct snisnet_discovery *discovery,
                                                        const char *service_type,
                                                        const char *name,
                                                        uint32_t port,
                                                        uint32_t flags,
                                                        uint32_t *service);

/**
 * Gives a service a new name of up to 32 bytes, and announces it.
 *
 * Ownership: the name is copied. Threads: one at a time per handle.
 */
snisnet_status SNISNET_CALL snisnet_discovery_rename(struct snisnet_discovery *discovery,
                                                     uint32_t service,
                                                     const char *name);

/**
 * Starts a search for services of exactly this type, which runs until snisnet_discovery_stop().
 * Unless `search` is NULL, it receives the search's id, which is never 0.
 *
 * A service's port is recognised in either byte order if it is `expected_port`. 0 means that no
 * port is expected, or 4226 for Aleph One's types. Any other port is read as `flags` says, which
 * is 0 or SNISNET_DISCOVERY_LITTLE_ENDIAN.
 *
 * Ownership: the type is copied. Threads: one at a time per handle.
 */
snisnet_status SNISNET_CALL snisnet_discovery_find(struct snisnet_discovery *discovery,
                                                   const char *service_type,
                                                   uint32_t expected_port,
                                                   uint32_t flags,
                                                   uint32_t *search);

/**
 * Adds a host that broadcasts do not reach. If `id` is a search, each round of FIND also goes to
 * the host. If `id` is a service, the host is sent HAVE every `hint_interval_ms`.
 *
 * `host` is a host name, an IPv4 address or a subnet's broadcast address. `port` is the host's
 * SSLP port, or 0 for the handle's. The call blocks while it resolves a host name.
 *
 * Ownership: nothing is kept. Threads: one at a time per handle.
 */
snisnet_status SNISNET_CALL snisnet_discovery_add_host(struct snisnet_discovery *discovery,
                                                       uint32_t id,
                                                       const char *host,
                                                       uint32_t port);

/**
 * Removes a host that snisnet_discovery_add_host() added. The call blocks while it resolves a host
 * name.
 *
 * Ownership: nothing is kept. Threads: one at a time per handle.
 */
snisnet_status SNISNET_CALL snisnet_discovery_remove_host(struct snisnet_discovery *discovery,
                                                          uint32_t id,
                                                          const char *host,
                                                          uint32_t port);

/**
 * Stops a service or a search. A service sends LOST at once. A search gives no more events.
 *
 * Ownership: the id is never valid again. Threads: one at a time per handle.
 */
snisnet_status SNISNET_CALL snisnet_discovery_stop(struct snisnet_discovery *discovery, uint32_t id);

#ifdef __cplusplus
}  // extern "C"
#endif  // __cplusplus

#pragma pack(pop)

#endif  /* SNISNET_DISCOVERY_H */
