package dev.borough.app;

import dev.borough.host.problem.Code;
import dev.borough.host.problem.Problem;

/** Checks the values of options. */
final class Usage {
    private Usage() {}

    static void requireRange(String option, long value, long least, long most) {
        if (value >= least && value <= most) return;
        throw Problem.error(Code.USAGE, option + " cannot be " + value)
                .withFix("give a number from " + least + " to " + most)
                .toException();
    }
}
