package dev.borough.api.ecs;

/** Widens or narrows what a query matches. */
public enum QueryOption {
    INCLUDE_PREFAB,
    INCLUDE_DISABLED,
    /**
     * Leaves out entities that hold a member of the write group of a component that the query writes, unless the query
     * names that member. See {@link Component#writeGroups}.
     */
    FILTER_WRITE_GROUP
}
