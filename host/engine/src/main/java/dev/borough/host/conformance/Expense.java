package dev.borough.host.conformance;

import dev.borough.host.ecs.Clock;
import dev.borough.host.game.City;
import dev.borough.host.problem.Code;
import dev.borough.host.problem.Problem;
import dev.borough.host.problem.Text;
import java.util.List;
import java.util.Locale;
import java.util.function.ToLongFunction;

/**
 * What a mod's systems take in one tick.
 *
 * @param share of the time that all systems took, from 0 to 1
 */
record Expense(double millis, double share, double bytes) {
    static final Expense NONE = new Expense(0, 0, 0);

    private static final double TICK_MILLIS = 1000 * Clock.TICK_SECONDS;
    private static final double MOST_MILLIS = TICK_MILLIS / 10;
    private static final double MOST_BYTES = 1e6;

    /** Plays the ticks that it measures. */
    static Expense of(City city, String mod, int ticks) {
        List<City.SystemCost> before = city.costs();
        city.tick(ticks);
        List<City.SystemCost> after = city.costs();
        ToLongFunction<ToLongFunction<City.SystemCost>> spent =
                figure -> after.stream().mapToLong(figure).sum()
                        - before.stream().mapToLong(figure).sum();
        double nanos = (double) spent.applyAsLong(cost -> cost.mod().equals(mod) ? cost.nanos() : 0);
        double bytes = (double) spent.applyAsLong(cost -> cost.mod().equals(mod) ? cost.allocatedBytes() : 0);
        return new Expense(
                nanos / 1e6 / ticks,
                nanos / (double) Math.max(1, spent.applyAsLong(City.SystemCost::nanos)),
                bytes / ticks);
    }

    Expense orGreater(Expense other) {
        return new Expense(Math.max(millis, other.millis), Math.max(share, other.share), Math.max(bytes, other.bytes));
    }

    List<Problem> warnings(String mod) {
        if (millis <= MOST_MILLIS && bytes <= MOST_BYTES) return List.of();
        return List.of(
                Problem.warning(Code.COSTLY_MOD, "mod " + Text.quote(mod) + " costs " + this)
                        .by(mod)
                        .withFix(
                                "find the system with borough new --ticks 300 --profile, and have it do less, or run less often with every()"));
    }

    @Override
    public String toString() {
        return String.format(
                Locale.ROOT,
                "%.2f ms of a tick's %.0f, which is %.0f%% of all systems' time, and %,.0f bytes of garbage a tick",
                millis,
                TICK_MILLIS,
                100 * share,
                bytes);
    }
}
