/* snisnet: LAN discovery and the Space Nerds In Space protocol.
 *
 * This header includes the whole snisnet_ API. */

#ifndef SNISNET_H
#define SNISNET_H

#include <snisnet/base.h>
#include <snisnet/client.h>
#include <snisnet/codec.h>
#include <snisnet/discovery.h>
#include <snisnet/lobby.h>
#include <snisnet/messages.h>
#include <snisnet/own.h>
#include <snisnet/server.h>
#include <snisnet/snis068.h>

#endif
