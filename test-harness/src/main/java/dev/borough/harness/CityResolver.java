package dev.borough.harness;

import org.junit.jupiter.api.extension.ExtensionContext;
import org.junit.jupiter.api.extension.ParameterContext;
import org.junit.jupiter.api.extension.ParameterResolver;

/** Supplies the {@link TestCity}: one for a test and its {@code @BeforeEach} methods. JUnit closes it afterwards. */
final class CityResolver implements ParameterResolver {
    @Override
    public boolean supportsParameter(ParameterContext parameter, ExtensionContext context) {
        return parameter.getParameter().getType() == TestCity.class;
    }

    @Override
    public Object resolveParameter(ParameterContext parameter, ExtensionContext context) {
        ClassLoader loader = context.getRequiredTestClass().getClassLoader();
        return context.getStore(ExtensionContext.Namespace.create(context.getUniqueId()))
                .getOrComputeIfAbsent(TestCity.class, key -> new TestCity(ClassPathMods.of(loader)), TestCity.class);
    }
}
