/* What the chain and set techniques share at one position. Each piece is made when first asked for.
 */
#ifndef GEMOKU_PATTERNS_CHAINS_CHAIN_CACHE_H
#define GEMOKU_PATTERNS_CHAINS_CHAIN_CACHE_H

#include "patterns/chains/provable.h"
#include "patterns/chains/reach.h"
#include "step/technique.h"

ChainGraph *cached_graph(Search *search, gemoku_link_level level);
const Provable *cached_provable(Search *search, gemoku_link_level level);

/* NULL if no chain at that level eliminates anything. */
Reach *cached_reach(Search *search, gemoku_link_level level, Strand strand);

/* Where the forks keep their searches. */
typedef struct Fronts Fronts;
const Fronts **cached_fronts(Search *search, gemoku_link_level level);

/* A chain often fits several techniques. It goes by the name of the narrowest one that is in use,
 * and those run first, so each leaves word that it has run. A form is a technique's `variant`. */
typedef enum {
    FORM_X_CHAIN,
    FORM_X_CYCLE,
    FORM_GROUPED_X_CHAIN,
    FORM_GROUPED_X_CYCLE,
    FORM_XY_CHAIN,
    FORM_AIC,
    FORM_AIC_LOOP,
    FORM_GROUPED_AIC,
    FORM_GROUPED_AIC_LOOP,
    FORM_ALS_AIC,
    FORM_ALS_AIC_LOOP,
    FORM_ALS_XZ,
    FORM_ALS_XY_WING,
    FORM_ALS_CHAIN
} ChainForm;

/* Returns the forms that ran before it, as bits. */
unsigned form_check_in(Search *search, ChainForm form);

#endif
