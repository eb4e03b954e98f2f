/* Verdicts on a caller's chain or step. */
#include <string.h>

#include "api/call.h"
#include "api/gem.h"
#include "base/options.h"
#include "verify/verify.h"

const gemoku_verdict *gemoku_verify_chain(const gemoku_state *state, const char *eureka,
                                          const gemoku_options *options, gemoku_error *error)
{
    return call_run(verify_chain, sizeof(gemoku_verdict), state,
                    &(ChainQuestion){eureka, grades_check}, options, error);
}

const gemoku_verdict *gemoku_verify_step(const gemoku_state *state, const gemoku_step *step,
                                         const gemoku_options *options, gemoku_error *error)
{
    gemoku_step whole =
        step ? options_take_step(options, step, offsetof(gemoku_step, gain)) : (gemoku_step){0};
    return call_run(verify_step, sizeof(gemoku_verdict), state, step ? &whole : NULL, options,
                    error);
}
