/* Judges the pieces of a caller's step. Nothing in them is trusted, not even to be in range. */
#ifndef GEMOKU_VERIFY_STEP_DATA_H
#define GEMOKU_VERIFY_STEP_DATA_H

#include "links/node.h"
#include "verify/judge.h"

/* Fails if there are items but no array. `name` is "eliminations" or so. */
bool take_list(Judge *judge, const void *list, size_t count, const char *name);

bool take_truths(Judge *judge, const gemoku_truth *truths, size_t count, Proof *proof);

/* All of its candidates must be on the board. */
bool take_node(Judge *judge, const gemoku_node *given, Node *node);

/* Fills `proof` with the truths that a support names. A house is taken with `digit`. */
bool take_support(Judge *judge, const gemoku_support *support, int digit, Proof *proof);

bool judge_step_chain(Judge *judge, const gemoku_chain *chain, bool is_branch);
bool judge_step_net(Judge *judge, const gemoku_net *net);

#endif
