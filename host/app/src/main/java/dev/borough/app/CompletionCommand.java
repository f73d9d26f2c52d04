package dev.borough.app;

import picocli.AutoComplete;
import picocli.CommandLine;
import picocli.CommandLine.Command;

@Command(
        name = "completion",
        description = "Prints a completion script for bash and zsh:%nsource <(borough completion)")
final class CompletionCommand implements Runnable {
    private final Outcome outcome;
    private final CommandLine borough;

    CompletionCommand(Outcome outcome, CommandLine borough) {
        this.outcome = outcome;
        this.borough = borough;
    }

    @Override
    public void run() {
        outcome.help = AutoComplete.bash("borough", borough);
    }
}
