package dev.borough.api.ecs;

/**
 * Code that runs in a {@link Phase}. Its own fields are not saved: keep state in components and singletons. If it
 * throws, that update's commands are dropped and its mod stops.
 */
@FunctionalInterface
public interface GameSystem {
    void update(Frame frame);

    /** Makes a system, declaring its queries and lookups on the way. Usually a constructor reference. */
    @FunctionalInterface
    interface Factory {
        GameSystem create(SystemSetup setup);
    }
}
