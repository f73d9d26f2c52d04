package dev.borough.host.ecs.access;

import static java.util.Objects.requireNonNull;

import dev.borough.api.ecs.Land;
import dev.borough.api.ecs.Lookups;
import dev.borough.api.ecs.Service;
import dev.borough.api.ecs.SystemSetup;
import dev.borough.host.link.ModFault;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Function;

/** What mods provide to each other. Each system gets an instance of its own, so the access that it declares is that system's. */
public final class Services {
    private record Provider(String mod, Function<SystemSetup, ?> factory) {}

    private final Map<Class<?>, List<Provider>> providers = new HashMap<>();
    private final Set<String> stopped = new HashSet<>();

    /** The engine's own service. */
    public BiFunction<Lookups, Access, Land> land = (lookups, access) -> {
        throw new IllegalStateException("only a city's own world has land");
    };

    public void add(String mod, Class<?> service, Function<SystemSetup, ?> factory) {
        List<Provider> all = providers.computeIfAbsent(service, key -> new ArrayList<>());
        if (all.stream().anyMatch(other -> other.mod.equals(mod)))
            throw new IllegalArgumentException(service.getName() + " is provided twice");
        all.add(0, new Provider(mod, requireNonNull(factory)));
    }

    public void stop(String mod) {
        stopped.add(mod);
    }

    <T> Service<T> open(Class<T> service, SystemSetup setup, Access access) {
        access.requireDeclaring("the service " + service.getName());
        List<Provider> all = List.copyOf(providers.getOrDefault(service, List.of()));
        List<Optional<T>> instances = new ArrayList<>();
        for (Provider provider : all) {
            access.providers.add(provider.mod);
            Object instance = provider.factory.apply(setup);
            if (!service.isInstance(instance))
                throw new ModFault(provider.mod, "in its service", "the factory returned no " + service.getName());
            instances.add(Optional.of(service.cast(instance)));
        }
        return () -> {
            for (int i = 0; i < all.size(); i++) {
                if (!stopped.contains(all.get(i).mod)) return instances.get(i);
            }
            return Optional.empty();
        };
    }
}
