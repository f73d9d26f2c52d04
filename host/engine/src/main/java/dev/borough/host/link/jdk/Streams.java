package dev.borough.host.link.jdk;

import dev.borough.host.link.Polls;
import dev.borough.host.link.Tenant;
import java.util.stream.BaseStream;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/** Keeps streams on their thread, and within the watchdog's reach where they may have no end and no code of the mod's. */
public final class Streams {
    private Streams() {}

    public static BaseStream<?, ?> sequential(BaseStream<?, ?> stream) {
        return stream.sequential();
    }

    public static BaseStream<?, ?> polled(BaseStream<?, ?> stream, Tenant caller) {
        String mod = caller.mod;
        if (stream instanceof IntStream ints) return ints.peek(value -> Polls.loop(mod));
        if (stream instanceof LongStream longs) return longs.peek(value -> Polls.loop(mod));
        if (stream instanceof DoubleStream doubles) return doubles.peek(value -> Polls.loop(mod));
        return ((Stream<?>) stream).peek(value -> Polls.loop(mod));
    }
}
