package dev.borough.harness;

import dev.borough.api.ecs.Entity;
import dev.borough.api.ecs.World;
import org.assertj.core.api.AbstractAssert;

/** AssertJ assertions on a city: {@code assertThat(city).entity(oak).lacks(Snow.class)}. */
public final class CityAssert extends AbstractAssert<CityAssert, TestCity> {
    private CityAssert(TestCity city) {
        super(city, CityAssert.class);
    }

    public static CityAssert assertThat(TestCity city) {
        return new CityAssert(city);
    }

    public EntityAssert entity(Entity entity) {
        return new EntityAssert(actual.world(), entity);
    }

    /** Assertions on one entity. All but {@link #isGone} fail if it does not exist. */
    public static final class EntityAssert extends AbstractAssert<EntityAssert, Entity> {
        private final World world;

        private EntityAssert(World world, Entity entity) {
            super(entity, EntityAssert.class);
            this.world = world;
        }

        public EntityAssert exists() {
            return require(world.exists(actual), "exist");
        }

        public EntityAssert isGone() {
            return require(!world.exists(actual), "be gone");
        }

        public EntityAssert has(Class<?> component) {
            return exists().require(world.has(actual, component), "have " + component.getSimpleName());
        }

        public EntityAssert lacks(Class<?> component) {
            return exists().require(!world.has(actual, component), "lack " + component.getSimpleName());
        }

        private EntityAssert require(boolean holds, String expectation) {
            if (!holds) throw failure("expected %s to %s", actual, expectation);
            return this;
        }
    }
}
