package dev.borough.harness;

import dev.borough.api.ecs.Entity;
import dev.borough.api.ecs.World;
import dev.borough.api.placeholder.PrefabRef;
import java.util.function.Consumer;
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
        return new EntityAssert(actual, entity);
    }

    /** Resolves a placeholder many times at the origin, hooks included. The objects stay in the city. */
    public OddsAssert placeholder(String id) {
        return placeholder(id, 0, 0, 0);
    }

    public OddsAssert placeholder(String id, float x, float y, float z) {
        return new OddsAssert(actual.picks(id, OddsAssert.SITES, x, y, z), actual.prefabs());
    }

    /** Assertions on one entity. All but {@link #isGone} fail if it does not exist. */
    public static final class EntityAssert extends AbstractAssert<EntityAssert, Entity> {
        private final TestCity city;
        private final World world;

        private EntityAssert(TestCity city, Entity entity) {
            super(entity, EntityAssert.class);
            this.city = city;
            world = city.world();
        }

        /** It is an object of this prefab. */
        public EntityAssert isA(String prefab) {
            String own = has(PrefabRef.class).city.prefabOf(actual);
            return require(
                    own.equals(prefab) || own.equals(city.prefabs().get(prefab).id()),
                    "be a " + prefab + ", but it is a " + own);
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

        /** Passes the component's value to further assertions. */
        public <T> EntityAssert has(Class<T> component, Consumer<T> requirements) {
            has(component);
            requirements.accept(world.get(actual, component));
            return this;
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
