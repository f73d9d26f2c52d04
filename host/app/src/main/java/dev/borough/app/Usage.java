package dev.borough.app;

import dev.borough.host.problem.Code;
import dev.borough.host.problem.Problem;
import dev.borough.host.problem.Text;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.UnmatchedArgumentException;

/** Says what is wrong with the arguments. */
final class Usage {
    private Usage() {}

    static void requireRange(String option, long value, long least, long most) {
        if (value >= least && value <= most) return;
        throw Problem.error(Code.USAGE, option + " cannot be " + value)
                .withFix("give a number from " + least + " to " + most)
                .toException();
    }

    static Problem problemOf(ParameterException e) {
        CommandSpec command = e.getCommandLine().getCommandSpec();
        String help = "see " + command.qualifiedName() + " --help";
        if (!(e instanceof UnmatchedArgumentException unmatched))
            return Problem.error(Code.USAGE, String.valueOf(e.getMessage())).withFix(help);
        String word = unmatched.getUnmatched().get(0);
        List<String> known = Stream.concat(
                        command.subcommands().keySet().stream(), command.optionsMap().keySet().stream())
                .toList();
        Optional<String> near = Text.nearest(word.replaceFirst("=.*", ""), known);
        return Problem.error(Code.USAGE, command.qualifiedName() + " does not take " + Text.quote(word))
                .withFix(near.map(name -> "did you mean " + name + "? Or ").orElse("") + help);
    }
}
