package dev.borough.host.ghost;

import java.util.List;

/**
 * What one entity of a ghost is: the root, a child, or a member of its group.
 *
 * @param prefab its id, or empty for an entity that is no object
 * @param components the ids of the replicated ones that it has, in order
 */
public record Part(String prefab, List<String> components) {}
