package dev.borough.host.ecs.access;

import dev.borough.api.ecs.Buffer;
import dev.borough.api.ecs.BufferLookup;
import dev.borough.api.ecs.Entity;
import dev.borough.api.ecs.Grid;
import dev.borough.api.ecs.Land;
import dev.borough.api.ecs.Lookup;
import dev.borough.api.ecs.Query;
import dev.borough.api.ecs.Query0;
import dev.borough.api.ecs.Search;
import dev.borough.api.ecs.Service;
import dev.borough.api.ecs.Singleton;
import dev.borough.api.ecs.Subscription;
import dev.borough.api.ecs.SystemSetup;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;

/** The {@link SystemSetup} that a system's factory is given. */
public final class Declarations implements SystemSetup {
    private final Access access;
    private final Entity city;
    private final List<EntityQuery> required = new ArrayList<>();
    private final List<Class<?>> singletons = new ArrayList<>();

    private final Services services;
    private Supplier<Subscription> subscriber = () -> {
        throw new IllegalStateException("only a city's own systems can subscribe");
    };

    public Declarations(Access access, Entity city, Services services) {
        this.services = services;
        this.access = access;
        this.city = city;
    }

    public void subscribeThrough(Supplier<Subscription> journal) {
        subscriber = journal;
    }

    @Override
    public <T> Service<T> service(Class<T> service) {
        return services.open(service, this, access);
    }

    @Override
    public Search search(Class<?>... withAll) {
        return new PlaceSearch(access, withAll);
    }

    @Override
    public Land land() {
        return services.land.apply(this, access);
    }

    /** Whether a query that the system requires has no chunk at all, which is far cheaper to learn than to start an update. */
    public boolean isStarved() {
        for (int i = 0; i < required.size(); i++) {
            if (required.get(i).filter.isEmpty()) return true;
        }
        return false;
    }

    /** Whether every query that the system requires has an entity. */
    public boolean areRequirementsMet() {
        for (int i = 0; i < required.size(); i++) {
            if (required.get(i).isEmpty()) return false;
        }
        return true;
    }

    /** What the city's entity must hold before the system runs. */
    public List<Class<?>> singletons() {
        return singletons;
    }

    @Override
    public Query0.Builder query() {
        access.requireDeclaring("a query");
        return new QueryDraft(access);
    }

    @Override
    public <T> Lookup<T> read(Class<T> component) {
        return ComponentLookup.of(access, component, false);
    }

    @Override
    public <T> Lookup.Writable<T> write(Class<T> component) {
        return ComponentLookup.of(access, component, true);
    }

    @Override
    public <T> BufferLookup<T> readBuffer(Class<T> element) {
        return new ElementLookup<>(access, element, false);
    }

    @Override
    public <T> BufferLookup.Writable<T> writeBuffer(Class<T> element) {
        return new ElementLookup<>(access, element, true);
    }

    @Override
    public <T> Singleton<T> readSingleton(Class<T> component) {
        return new CitySingleton<>(ComponentLookup.of(access, component, false), city);
    }

    @Override
    public <T> Singleton.Writable<T> writeSingleton(Class<T> component) {
        return onCity(component, new CitySingleton<>(ComponentLookup.of(access, component, true), city));
    }

    @Override
    public <T> Buffer<T> readSingletonBuffer(Class<T> element) {
        return new ElementLookup<>(access, element, false).ofCity(city);
    }

    @Override
    public <T> Buffer.Writable<T> writeSingletonBuffer(Class<T> element) {
        return onCity(element, new ElementLookup<>(access, element, true).ofCity(city));
    }

    @Override
    public <T> Grid<T> readGrid(Class<T> cell) {
        return new CityGrid<>(access, cell, false, city);
    }

    @Override
    public <T> Grid.Writable<T> writeGrid(Class<T> cell) {
        return onCity(cell, new CityGrid<>(access, cell, true, city));
    }

    private <R> R onCity(Class<?> component, R route) {
        singletons.add(component);
        return route;
    }

    @Override
    public Subscription subscribeToObjects() {
        access.requireDeclaring("a subscription");
        return subscriber.get();
    }

    @Override
    public void requireForUpdate(Query query) {
        access.requireDeclaring("a required query");
        required.add(EntityQuery.of(query, access));
    }
}
