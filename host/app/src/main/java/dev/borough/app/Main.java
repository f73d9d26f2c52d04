package dev.borough.app;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.borough.host.game.StartException;
import dev.borough.host.problem.Code;
import dev.borough.host.problem.Problem;
import dev.borough.host.problem.ProblemException;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.PrintStream;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.List;
import java.util.concurrent.Semaphore;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.ScopeType;

/** The {@code borough} command. */
@Command(
        name = "borough",
        description = "Starts and runs modded cities, and starts and checks mods.",
        mixinStandardHelpOptions = true,
        version = "Borough 0.1.0",
        scope = ScopeType.INHERIT,
        sortOptions = false,
        exitCodeListHeading = "%nExit codes:%n",
        exitCodeList = {
            "0:Done, perhaps with warnings.",
            "1:Done, but a mod was refused, was skipped, failed or did not validate.",
            "2:The job could not be done."
        })
public final class Main {
    @Option(
            names = "--json",
            scope = ScopeType.INHERIT,
            description = "Print one JSON object, and nothing else, on standard output.")
    private boolean json;

    @Option(
            names = "--stack-trace",
            scope = ScopeType.INHERIT,
            description = "Show the host's stack trace after an internal error.")
    private boolean stackTrace;

    private static volatile boolean handlesInterrupts;

    private Main() {}

    /** Has Ctrl-C ask the command to end, in place of ending the process. */
    static void onInterrupt(Runnable ask) {
        handlesInterrupts = true;
        Runtime.getRuntime().addShutdownHook(new Thread(() -> {
            ask.run();
            new Semaphore(0).acquireUninterruptibly();
        }));
    }

    /** The hook above never ends, so {@code System.exit} would not either. */
    private static void exit(int code) {
        if (handlesInterrupts) Runtime.getRuntime().halt(code);
        System.exit(code);
    }

    public static void main(String[] arguments) {
        System.setProperty("java.awt.headless", "true");
        PrintStream out = new PrintStream(new FileOutputStream(FileDescriptor.out), true, UTF_8);
        PrintStream err = new PrintStream(new FileOutputStream(FileDescriptor.err), true, UTF_8);
        // What a library prints must not get into the result.
        System.setOut(err);
        System.setErr(err);
        int code = 2;
        try {
            code = run(out, err, arguments);
        } catch (Throwable thrown) {
            thrown.printStackTrace(err);
        }
        exit(code);
    }

    /** Returns the exit code. */
    public static int run(PrintStream out, PrintStream err, String... arguments) {
        Main main = new Main();
        Outcome outcome = new Outcome();
        outcome.err = err;
        outcome.say = line -> (main.json ? err : out).println(line);
        outcome.preparation = builder -> builder.log(err::println).whenStuck(report -> {
            outcome.report = report;
            outcome.fail(List.of());
            exit(main.finish(outcome, out));
        });
        if (!main.execute(outcome, err, arguments)) {
            outcome.report = outcome.builder.outOfMemory();
            outcome.fail(List.of());
        }
        return main.finish(outcome, out);
    }

    /** Reading a command's options takes time, so the others are left out where the first argument names one. */
    private CommandLine commandLine(Outcome outcome, String first) {
        CommandLine line = new CommandLine(this);
        List<Runnable> all = List.of(
                new NewCommand(outcome),
                new RunCommand(outcome),
                new PlayCommand(outcome),
                new JoinCommand(outcome),
                new ModsCommand(outcome),
                new CheckCommand(outcome),
                new ValidateCommand(outcome),
                new InitCommand(outcome),
                new ExplainCommand(outcome),
                new BakeCommand(outcome));
        List<Runnable> named = all.stream()
                .filter(command ->
                        command.getClass().getAnnotation(Command.class).name().equals(first))
                .toList();
        (named.isEmpty() ? all : named).forEach(line::addSubcommand);
        return line.addSubcommand(new CompletionCommand(outcome, line))
                .addSubcommand(new CommandLine.HelpCommand())
                .setExpandAtFiles(false);
    }

    /** Returns false if memory ran out. The error's own stack holds the mods' classes, and so all that they have taken. */
    private boolean execute(Outcome outcome, PrintStream err, String[] arguments) {
        CommandLine line = commandLine(outcome, arguments.length == 0 ? "" : arguments[0]);
        try {
            CommandLine.ParseResult parsed = line.parseArgs(arguments);
            StringWriter help = new StringWriter();
            if (CommandLine.printHelpIfRequested(
                    line.setOut(new PrintWriter(help)).getParseResult())) outcome.help = help.toString();
            else if (parsed.hasSubcommand())
                ((Runnable) parsed.subcommand().commandSpec().userObject()).run();
            else
                throw new CommandLine.ParameterException(
                        line,
                        "no command was given: use new, run, play, join, mods, check, validate, init, explain or bake");
        } catch (CommandLine.ParameterException e) {
            json = List.of(arguments).contains("--json");
            outcome.fail(List.of(Usage.problemOf(e)));
        } catch (StartException e) {
            outcome.report = e.report();
            outcome.fail(List.of());
        } catch (ProblemException e) {
            outcome.fail(e.problems());
        } catch (RuntimeException | VirtualMachineError | LinkageError e) {
            // Closing the city may run out too, and the JDK wraps that: as it links a lambda, or in try-with-resources.
            for (Throwable cause = e; cause != null; cause = cause.getCause()) {
                if (cause instanceof OutOfMemoryError) return false;
            }
            if (stackTrace) e.printStackTrace(err);
            outcome.fail(List.of(Problem.error(Code.INTERNAL_ERROR, "Borough itself failed: " + e)
                    .withFix("run it again with --stack-trace, and report that")));
        }
        return true;
    }

    private int finish(Outcome outcome, PrintStream out) {
        if (json) out.println(JsonResult.of(outcome));
        else Summary.print(outcome, out);
        return out.checkError() ? 2 : outcome.exitCode();
    }
}
