package dev.borough.api.ecs;

/**
 * The entities that hold certain components. {@link Query0} to {@link Query6} add the loops.
 *
 * <p>A loop's body gets copies, and what it writes to a {@code write} parameter is stored when it returns. Writing to a
 * {@code read} parameter fails at once.
 *
 * <p>{@code parallelForEach} shares chunks among threads and gives the same city on any number of them. Its body must
 * not change objects that it captures; it may record commands, use {@link Frame#random(Entity)}, and read through
 * lookups any component that the loop does not write.
 */
public interface Query {
    int count();

    boolean isEmpty();

    /** Narrows a query. A parameter counts as {@code withAll}, and naming a component twice is an error. */
    interface Filters<B> {
        B withAll(Class<?>... components);

        /** At least one of these. Each call is a condition of its own. */
        B withAny(Class<?>... components);

        B withNone(Class<?>... components);

        /**
         * Only chunks in which one of these may have been written since the system last ran: a chunk is up to 4,096
         * entities. The first run sees everything, and no later one sees the system's own direct writes.
         */
        B changed(Class<?>... components);

        B with(QueryOption... options);
    }
}
