package dev.borough.api.ecs;

import org.jspecify.annotations.Nullable;

/** The body of a query's loop, by its number of parameters. Write it as a lambda. */
public interface Each {
    /** A body with one parameter. */
    @FunctionalInterface
    interface Of1<A extends @Nullable Object> extends Each {
        void accept(A a);
    }

    /** A body with two parameters. */
    @FunctionalInterface
    interface Of2<A extends @Nullable Object, B extends @Nullable Object> extends Each {
        void accept(A a, B b);
    }

    /** A body with three parameters. */
    @FunctionalInterface
    interface Of3<A extends @Nullable Object, B extends @Nullable Object, C extends @Nullable Object> extends Each {
        void accept(A a, B b, C c);
    }

    /** A body with four parameters. */
    @FunctionalInterface
    interface Of4<
                    A extends @Nullable Object,
                    B extends @Nullable Object,
                    C extends @Nullable Object,
                    D extends @Nullable Object>
            extends Each {
        void accept(A a, B b, C c, D d);
    }

    /** A body with five parameters. */
    @FunctionalInterface
    interface Of5<
                    A extends @Nullable Object,
                    B extends @Nullable Object,
                    C extends @Nullable Object,
                    D extends @Nullable Object,
                    E extends @Nullable Object>
            extends Each {
        void accept(A a, B b, C c, D d, E e);
    }

    /** A body with six parameters. */
    @FunctionalInterface
    interface Of6<
                    A extends @Nullable Object,
                    B extends @Nullable Object,
                    C extends @Nullable Object,
                    D extends @Nullable Object,
                    E extends @Nullable Object,
                    F extends @Nullable Object>
            extends Each {
        void accept(A a, B b, C c, D d, E e, F f);
    }

    /** A body with seven parameters. */
    @FunctionalInterface
    interface Of7<
                    A extends @Nullable Object,
                    B extends @Nullable Object,
                    C extends @Nullable Object,
                    D extends @Nullable Object,
                    E extends @Nullable Object,
                    F extends @Nullable Object,
                    G extends @Nullable Object>
            extends Each {
        void accept(A a, B b, C c, D d, E e, F f, G g);
    }
}
