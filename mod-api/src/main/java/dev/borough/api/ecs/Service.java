package dev.borough.api.ecs;

import java.util.Optional;

/** What another mod {@linkplain dev.borough.api.ModContext#provide provides}. */
public interface Service<T> {
    /** That of the last-loaded provider that is running. Ask in each update: it is empty once the provider has failed. */
    Optional<T> get();
}
