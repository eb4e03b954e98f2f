/* The grade symbols in a written argument. */
#ifndef GEMOKU_VERIFY_WRITTEN_GRADES_H
#define GEMOKU_VERIFY_WRITTEN_GRADES_H

#include "verify/argument.h"
#include "verify/verify.h"

/* Judges those of the judge's `written`, if the call has a seed. It may be the seed that fails. */
bool judge_grades(Judge *judge, const Solvable *start, GradeCheck *check, bool *seed_refused);

#endif
