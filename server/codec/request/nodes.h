/* A seed or a node: Eureka text, or a reply's object sent back. */
#ifndef GEMOKU_SERVER_REQUEST_NODES_H
#define GEMOKU_SERVER_REQUEST_NODES_H

#include "codec/request/option.h"

extern const OptionType seed_type, node_type;

#endif
