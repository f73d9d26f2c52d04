package dev.borough.api.ecs;

/** Tags a template. Queries leave it out unless they name this tag or have {@link QueryOption#INCLUDE_PREFAB}. */
@Component(value = "borough:prefab", prefabOnly = true)
public final class Prefab {}
