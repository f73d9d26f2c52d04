package dev.borough.bench;

import static java.util.Objects.requireNonNull;

import dev.borough.bench.mod.Task;
import dev.borough.host.problem.Text;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import java.util.regex.Pattern;
import org.openjdk.jmh.results.IterationResult;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.TimeValue;
import org.openjdk.jmh.runner.options.VerboseMode;

/** Measures the rows and prints their table. Its arguments are the manual's page and, perhaps, a pattern of rows. */
public final class Main {
    private static final String START = "<!-- host/bench/run writes from here -->\n";
    private static final String END = "<!-- to here -->";
    private static final int FORKS = Integer.getInteger("bench.forks", 3);

    private record Cell(Task task, int entities, Side side) {}

    private final Map<Cell, Double> costs = new HashMap<>();

    private Main() {}

    public static void main(String[] arguments) throws IOException {
        Pattern wanted = Pattern.compile(arguments.length > 1 ? arguments[1] : "", Pattern.CASE_INSENSITIVE);
        List<Row> rows = Row.ALL.stream()
                .filter(row -> wanted.matcher(row.title()).find())
                .toList();
        if (rows.isEmpty()) throw new IllegalArgumentException("no row's title matches " + wanted);
        Main main = new Main();
        StringBuilder table = new StringBuilder("""
    | Work | Entities | Ratio | Target | Borough | artemis-odb | Dominion | Other |
    |---|--:|--:|--:|--:|--:|--:|--:|
    """);
        System.out.print(table);
        for (Row row : rows) {
            row.requireAgreement(100_000);
            String line = main.line(row);
            System.out.println(line);
            table.append(line).append('\n');
        }
        if (arguments.length > 1) return;
        Path page = Path.of(arguments[0]);
        String text = Files.readString(page);
        Files.writeString(
                page,
                text.substring(0, text.indexOf(START)) + START + "\n" + table + "\n" + machine() + "\n\n"
                        + text.substring(text.indexOf(END)));
    }

    private static String machine() {
        return "Measured on %d cores (%s, %s) with JDK %s, in %s for each figure."
                .formatted(
                        Runtime.getRuntime().availableProcessors(),
                        System.getProperty("os.name"),
                        System.getProperty("os.arch"),
                        System.getProperty("java.version"),
                        Text.count(FORKS, "JVM"));
    }

    private String line(Row row) {
        double ratio =
                row.rivals().stream().mapToDouble(side -> cost(row, side)).min().orElseThrow() / cost(row, row.ours());
        Function<Side, String> figure = side -> row.sides().contains(side)
                ? String.format(Locale.ROOT, cost(row, side) < 1000 ? "%.2f" : "%,.0f", cost(row, side))
                : "";
        Side other = row.rivals().stream()
                .filter(side -> side != Side.ARTEMIS && side != Side.DOMINION)
                .findFirst()
                .orElse(Side.ARRAYS);
        return String.format(
                Locale.ROOT,
                "| %s | %,d | **%.2fx** | %sx%s | %s | %s | %s | %s |",
                row.title(),
                row.entities(),
                ratio,
                String.valueOf(row.target()).replace(".0", ""),
                ratio < row.target() ? ", missed" : "",
                figure.apply(row.ours()),
                figure.apply(Side.ARTEMIS),
                figure.apply(Side.DOMINION),
                figure.apply(other));
    }

    private double cost(Row row, Side side) {
        return costs.computeIfAbsent(new Cell(row.task(), row.entities(), side), Main::measure) / row.units();
    }

    /** The median, over all forks' iterations, of the mean cost of a run. */
    private static double measure(Cell cell) {
        OptionsBuilder options = new OptionsBuilder();
        options.include(Measure.class.getName())
                .param("task", cell.task.name())
                .param("entities", String.valueOf(cell.entities))
                .param("side", cell.side.name())
                .forks(FORKS)
                .warmupIterations(
                        cell.task.checks() || cell.task == Task.SAVE || cell.task == Task.LOAD
                                ? 20
                                : cell.task.picks()
                                                || cell.task.isStartUp()
                                                || cell.task == Task.CITY_TICK
                                                || cell.task == Task.ENCODE
                                        ? 8
                                        : 3)
                .warmupTime(TimeValue.seconds(1))
                .measurementIterations(3)
                .measurementTime(TimeValue.milliseconds(700))
                .jvmArgsAppend(
                        "-XX:+UseParallelGC",
                        "-XX:+UseCountedLoopSafepoints",
                        "-XX:LoopStripMiningIter=10000",
                        "-Xms3g",
                        "-Xmx3g",
                        "-XX:+AlwaysPreTouch")
                .shouldFailOnError(true)
                .verbosity(VerboseMode.SILENT);
        try {
            double[] means = new Runner(options.build())
                    .runSingle().getBenchmarkResults().stream()
                            .flatMap(fork -> fork.getIterationResults().stream())
                            .mapToDouble(iteration -> counter(iteration, "cost") / counter(iteration, "runs"))
                            .sorted()
                            .toArray();
            return means[means.length / 2];
        } catch (RunnerException e) {
            throw new IllegalStateException("cannot measure " + cell, e);
        }
    }

    private static double counter(IterationResult iteration, String name) {
        return requireNonNull(iteration.getSecondaryResults().get(name)).getScore();
    }
}
