/* Both parities of one seed, and what they show together. */
#ifndef GEMOKU_GEM_GRADE_MAP_H
#define GEMOKU_GEM_GRADE_MAP_H

#include "gem/parity.h"

enum { NO_PARITY = -1 };

typedef struct {
    LinkIndex links;
    Seed seed;
    Parity parities[2];
    int false_parity;
    Candidates victims, proved; /* false at both parities, and true at both */

    /* Under branching rules, the same seed marked without: its chains are better than nets. */
    Parity unbranched[2];
    bool has_unbranched;
} GradeMap;

/* In the call's scratch arena. `graph` is raised to the rules' level. */
GradeMap *grade_map_new(Call *call, const Position *position, LinkGraph *graph, Rules rules);

/* Replaces the last seed's marks. */
void grade_map_mark(GradeMap *map, const Seed *seed);

/* Marks one parity of the seed again, into `parity`. */
void grade_map_mark_parity(GradeMap *map, Parity *parity, int which, bool branching);

/* The two markings in which to look for chains. */
const Parity *grade_map_unbranched(GradeMap *map);

/* The candidates that have a grade. */
void grade_map_marked(const GradeMap *map, Candidates *marked);

/* What a deduction sets out to show. */
typedef struct {
    enum { GOAL_VICTIM, GOAL_PROVED, GOAL_FALSE_PARITY } kind;
    gemoku_candidate candidate;
} Goal;

/* Puts the goals of one mark-up in a fixed order. */
static inline int goal_compare(Goal a, Goal b)
{
    return (a.candidate.cell - b.candidate.cell) * 9 + a.candidate.digit - b.candidate.digit;
}

/* The mark that kills a victim or makes a proved candidate true, or NO_MARK if none is kept. */
int goal_mark(Goal goal, const Parity *parity);

#endif
