package dev.borough.host.link.jdk;

import dev.borough.host.link.Tenant;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;

/** By a receiver's class, the class whose version of one method runs. */
final class Declarers extends ClassValue<Class<?>> {
    private final String name;
    private final MethodType signature;

    /** For a public method that takes nothing. */
    Declarers(String name, Class<?> result) {
        this.name = name;
        signature = MethodType.methodType(result);
    }

    /** Reflection on a mod's class would load all that its methods name, which may not be there. */
    @Override
    protected Class<?> computeValue(Class<?> type) {
        try {
            if (type.isArray() || !(type.getClassLoader() instanceof Tenant))
                return type.getMethod(name).getDeclaringClass();
            MethodHandles.Lookup lookup = MethodHandles.privateLookupIn(type, MethodHandles.lookup());
            return lookup.revealDirect(lookup.findVirtual(type, name, signature))
                    .getDeclaringClass();
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException(e);
        }
    }

    boolean isOverridden(Object receiver) {
        return get(receiver.getClass()).getClassLoader() instanceof Tenant;
    }

    /** The version that the receiver's class would have if no mod overrode it. */
    Class<?> inherited(Object receiver) {
        Class<?> type = receiver.getClass();
        while (type.getClassLoader() instanceof Tenant) type = type.getSuperclass();
        return get(type);
    }
}
