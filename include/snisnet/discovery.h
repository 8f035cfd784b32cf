/* Finding and advertising services on a LAN, by SSLP.
 *
 * Generated from src/ffi/discovery/mod.rs. */

#ifndef SNISNET_DISCOVERY_H
#define SNISNET_DISCOVERY_H

#include <snisnet/base.h>

/** Event: a search has heard of a service for the first time. */
#define SNISNET_DISCOVERY_FOUND 1

/** Event: a service that was found has a new name. */
#define SNISNET_DISCOVERY_RENAMED 2

/**
 * Event: a service that was found said goodbye, fell silent, lost its link, or gave up its place
 * in a full search.
 */
#define SNISNET_DISCOVERY_LOST 3

/** Event: a search's first answers are in, so a dialog can stop its spinner. The search goes on. */
#define SNISNET_DISCOVERY_SETTLED 4

/** Event: the set of problems has changed. The log has the details. */
#define SNISNET_DISCOVERY_PROBLEMS 5

/**
 * Problem: another program will not share the port. Searches work, but miss announcements;
 * services are broadcast at intervals.
 */
#define SNISNET_PROBLEM_PORT_TAKEN 1

/** Problem: no interface that was chosen is up and able to send. */
#define SNISNET_PROBLEM_NOTHING_SENT 2

/** Problem: all interfaces were chosen, and none but loopback is up and able to send. */
#define SNISNET_PROBLEM_NO_LAN 4

/** Problem: a broadcast on some interface, or a packet to an added host, could not be sent. */
#define SNISNET_PROBLEM_SEND_FAILED 8

/** Problem: a search has `max_known` services, and has turned one away or put one out. */
#define SNISNET_PROBLEM_FULL 16

/** Flag: ports travel little-endian, as in Aleph One since release 20250808. */
#define SNISNET_DISCOVERY_LITTLE_ENDIAN 1

/** Any number of advertised services and searches, on one set of sockets. */
typedef struct snisnet_discovery snisnet_discovery;

/** The settings of a discovery handle. Start from snisnet_discovery_config_init(). */
typedef struct snisnet_discovery_config {
  /** Set by snisnet_discovery_config_init(). */
  uint32_t struct_size;
  /** SSLP's UDP port, 15367. Only programs on the same port meet. */
  uint32_t port;
  /** Names or IPv4 addresses of the interfaces to use, separated by commas. NULL means all. */
  const char *interfaces;
  /** If not 0, nothing leaves this machine and nothing outside is heard. */
  uint32_t loopback_only;
  /** If not 0, the port is never bound, so that Aleph One can start later on this machine. */
  uint32_t leave_port_free;
  /** The most services that one search keeps: 16384. Then the host that has most gives way. */
  uint32_t max_known;
  /** The most answers sent in a second, and separately the most checks: 1000. One host gets half. */
  uint32_t max_answers_per_second;
  /** Rounds of FIND in the burst that starts a search or greets a new interface: 10. */
  uint32_t burst_rounds;
  /** Broadcasts of HAVE in the burst that starts or renames a service: 5. */
  uint32_t announcements;
  /** The time between the rounds of either burst: 150. */
  uint32_t burst_interval_ms;
  /** The time between rounds of FIND after the burst: 2000. */
  uint32_t find_interval_ms;
  /** The time between hints, and between broadcasts of HAVE while the port is not ours: 2000. */
  uint32_t hint_interval_ms;
  /** The time from the start of a search to SNISNET_DISCOVERY_SETTLED: 500. */
  uint32_t settle_ms;
  /** The silence after which a service is checked by unicast: 3000, or half the expiry if less. */
  uint32_t check_after_ms;
  /** The time between checks: 250, or a tenth of the expiry if less. */
  uint32_t check_interval_ms;
  /** The silence after which a service is lost: 8000. */
  uint32_t expiry_ms;
  /** The time between looks at the interfaces: 1000. */
  uint32_t interface_poll_ms;
} snisnet_discovery_config;

/** Something that happened. Fields that do not apply to its kind are zero. */
typedef struct snisnet_discovery_event {
  /** Set this to `sizeof(snisnet_discovery_event)`. */
  uint32_t struct_size;
  /** SNISNET_DISCOVERY_FOUND, _RENAMED, _LOST, _SETTLED or _PROBLEMS. Ignore any other. */
  uint32_t kind;
  /** Names the service from found to lost. Its search never uses the number again. */
  uint64_t instance;
  /** The id that snisnet_discovery_find() gave. */
  uint32_t search;
  /** For SNISNET_DISCOVERY_PROBLEMS, the flags of all present problems. */
  uint32_t problems;
  /** Where to connect. It is no proof that anything listens there. */
  snisnet_address address;
  /** The type that the search is for, NUL-terminated. */
  char service_type[36];
  /** The service's name, NUL-terminated. A stranger wrote it: it may not be UTF-8 or printable. */
  char name[36];
} snisnet_discovery_event;

#ifdef __cplusplus
extern "C" {
#endif // __cplusplus

/**
 * Fills `config` with the defaults. `size` is `sizeof *config`.
 *
 * Ownership: the caller's. Threads: any.
 */
snisnet_status snisnet_discovery_config_init(struct snisnet_discovery_config *config, size_t size);

/**
 * Takes the next event, or returns SNISNET_AGAIN.
 *
 * Ownership: the event is a copy, with no pointers. Threads: one at a time per handle.
 */
snisnet_status snisnet_discovery_next_event(struct snisnet_discovery *discovery,
                                            struct snisnet_discovery_event *event);

/**
 * Lists what a search knows now: call it with `index` 0, 1, 2 and so on until it returns
 * SNISNET_AGAIN. Each service comes as a SNISNET_DISCOVERY_FOUND event with its latest name. The
 * order holds until the next call that services or changes the handle.
 *
 * Ownership: the event is a copy, with no pointers. Threads: one at a time per handle.
 */
snisnet_status snisnet_discovery_known(const struct snisnet_discovery *discovery,
                                       uint32_t search,
                                       size_t index,
                                       struct snisnet_discovery_event *event);

/**
 * Gives the flags of what does not work at present, such as SNISNET_PROBLEM_PORT_TAKEN, or 0.
 * Each clears by itself when its cause has gone.
 *
 * Ownership: nothing is kept. Threads: one at a time per handle.
 */
snisnet_status snisnet_discovery_problems(const struct snisnet_discovery *discovery,
                                          uint32_t *problems);

/**
 * Makes a handle. A missing network or a port that is taken is no failure: see
 * snisnet_discovery_problems().
 *
 * Ownership: end it with snisnet_discovery_free(); `config` is copied. Threads: any.
 */
snisnet_status snisnet_discovery_new(const struct snisnet_discovery_config *config,
                                     struct snisnet_discovery **discovery);

/**
 * Sends LOST for every service, and ends the handle. Accepts NULL.
 *
 * Ownership: the handle is gone. Threads: no other call on it may be running.
 */
void snisnet_discovery_free(struct snisnet_discovery *discovery);

/**
 * Sends, receives and runs timers until there is an event, a wake-up comes, or `timeout_ms` has
 * passed. 0 does a bounded amount of work and never waits; a negative value has no limit.
 *
 * Ownership: nothing is kept. Threads: one at a time per handle.
 */
snisnet_status snisnet_discovery_service(struct snisnet_discovery *discovery, int32_t timeout_ms);

/**
 * A descriptor that polls as readable when the handle needs service, or a negative status.
 *
 * Ownership: the handle's; do not read or close it. Threads: one at a time per handle.
 */
int snisnet_discovery_fd(const struct snisnet_discovery *discovery);

/**
 * How long the caller may wait on the descriptor before service is due: 0 while work is left.
 *
 * Ownership: nothing is kept. Threads: one at a time per handle.
 */
int32_t snisnet_discovery_timeout_ms(const struct snisnet_discovery *discovery);

/**
 * Ends the wait of the present or the next snisnet_discovery_service().
 *
 * Ownership: nothing is kept. Threads: any, at any time before the handle is freed.
 */
snisnet_status snisnet_discovery_wake(const struct snisnet_discovery *discovery);

/**
 * Sets the function that receives log lines. NULL, the default, turns the log off.
 *
 * Ownership: `user` stays the caller's. Threads: one at a time per handle.
 */
snisnet_status snisnet_discovery_set_log(struct snisnet_discovery *discovery,
                                         snisnet_log_fn hook,
                                         void *user);

/**
 * Offers a service on `port`. The type has 1 to 32 bytes and the name up to 32. `flags` is 0 or
 * SNISNET_DISCOVERY_LITTLE_ENDIAN. Its id, which is never 0, goes to `service` unless that is NULL.
 *
 * Ownership: the texts are copied. Threads: one at a time per handle.
 */
snisnet_status snisnet_discovery_advertise(struct snisnet_discovery *discovery,
                                           const char *service_type,
                                           const char *name,
                                           uint32_t port,
                                           uint32_t flags,
                                           uint32_t *service);

/**
 * Gives a service a new name, and tells the finders.
 *
 * Ownership: the name is copied. Threads: one at a time per handle.
 */
snisnet_status snisnet_discovery_rename(struct snisnet_discovery *discovery,
                                        uint32_t service,
                                        const char *name);

/**
 * Looks for services of exactly this type until stopped. `expected_port` is recognised in either
 * byte order; 0 means none, or 4226 for Aleph One's types. Other ports are read as `flags` says,
 * which is 0 or SNISNET_DISCOVERY_LITTLE_ENDIAN. Its id, which is never 0, goes to `search` unless
 * that is NULL.
 *
 * Ownership: the type is copied. Threads: one at a time per handle.
 */
snisnet_status snisnet_discovery_find(struct snisnet_discovery *discovery,
                                      const char *service_type,
                                      uint32_t expected_port,
                                      uint32_t flags,
                                      uint32_t *search);

/**
 * Reaches a host that broadcasts do not. If `id` is a search, the host is asked in every round;
 * if it is a service, the host is hinted: sent HAVE unasked. `port` is the host's SSLP port, and 0
 * means the same as ours. `host` may be a subnet's broadcast address. Blocks while a host name is
 * looked up, but not for a numeric address.
 *
 * Ownership: nothing is kept. Threads: one at a time per handle.
 */
snisnet_status snisnet_discovery_add_host(struct snisnet_discovery *discovery,
                                          uint32_t id,
                                          const char *host,
                                          uint32_t port);

/**
 * Undoes snisnet_discovery_add_host(), and blocks as it does.
 *
 * Ownership: nothing is kept. Threads: one at a time per handle.
 */
snisnet_status snisnet_discovery_remove_host(struct snisnet_discovery *discovery,
                                             uint32_t id,
                                             const char *host,
                                             uint32_t port);

/**
 * Withdraws a service, sending LOST at once, or ends a search, which has no more events.
 *
 * Ownership: the id is never valid again. Threads: one at a time per handle.
 */
snisnet_status snisnet_discovery_stop(struct snisnet_discovery *discovery, uint32_t id);

#ifdef __cplusplus
}  // extern "C"
#endif  // __cplusplus

#endif  /* SNISNET_DISCOVERY_H */
