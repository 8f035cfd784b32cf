/* Finding and advertising services on a LAN.
 *
 * Generated from src/ffi/discovery/mod.rs. */

#ifndef SNISNET_DISCOVERY_H
#define SNISNET_DISCOVERY_H

#include <snisnet/base.h>

#endif  /* SNISNET_DISCOVERY_H */
