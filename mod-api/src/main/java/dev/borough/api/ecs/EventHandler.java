package dev.borough.api.ecs;

/** Answers the events that systems {@linkplain Frame#send send}. In all else it is a {@link GameSystem}. */
@FunctionalInterface
public interface EventHandler<E> {
    void handle(E event, Frame frame);

    /** Makes a handler, declaring its queries and lookups on the way. */
    @FunctionalInterface
    interface Factory<E> {
        EventHandler<E> create(SystemSetup setup);
    }
}
