/* Turns bytes into a request. `query` is a query string as it was sent, without its `?`. The
 * request keeps no pointer into the bytes. Call request_free afterwards, even on failure. */
#ifndef GEMOKU_SERVER_DECODE_H
#define GEMOKU_SERVER_DECODE_H

#include "codec/grid/collection.h"
#include "codec/operations.h"

bool request_decode(Request *request, const Operation *operation, Bytes query, Bytes body,
                    Problem *problem);
/* For many puzzles with the same options. The caller gives each to a copy of the request. */
bool request_decode_options(Request *request, const Operation *operation, Bytes query,
                            Problem *problem);
/* For one of them, where the operation's check needs to see the puzzle. */
bool request_decode_record(Request *request, const Operation *operation, Bytes query,
                           const gemoku_record *record, Problem *problem);

#endif
