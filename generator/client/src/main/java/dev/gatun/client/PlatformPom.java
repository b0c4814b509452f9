package dev.gatun.client;

import java.util.List;
import java.util.stream.Collectors;
import org.apache.commons.text.StringEscapeUtils;

/** What makes the POM of a {@code -platform} artifact bring a project's jars. */
public final class PlatformPom {
    public static final String ONE_OF_SEVERAL =
            "This would publish one platform of several, and replace the classes that the others were built for."
                    + " Leave out javacpp.platform. For jars that other machines have built, name their folder in gatun.nativeJars.";

    private PlatformPom() {}

    /** Returns the XML. Naming javacpp.platform leaves the others out: with no classifier, a dependency is the plain jar. */
    public static String elements(String group, String artifact, String version, List<String> classifiers) {
        String dependency = "    <dependency><groupId>" + StringEscapeUtils.escapeXml10(group)
                + "</groupId><artifactId>" + StringEscapeUtils.escapeXml10(artifact) + "</artifactId><version>"
                + StringEscapeUtils.escapeXml10(version) + "</version>";
        StringBuilder xml = new StringBuilder("  <properties>\n");
        classifiers.forEach(each -> xml.append("    <natives.%1$s>%1$s</natives.%1$s>\n".formatted(each)));
        xml.append("  </properties>\n  <dependencies>\n").append(dependency).append("</dependency>\n");
        classifiers.forEach(each ->
                xml.append(dependency).append("<classifier>${natives.%s}</classifier></dependency>\n".formatted(each)));
        xml.append("  </dependencies>\n  <profiles>\n");
        classifiers.stream()
                .map(PlatformPom::platformOf)
                .distinct()
                .forEach(platform -> xml.append("""
                    <profile>
                      <id>only-%1$s</id>
                      <activation><property><name>javacpp.platform</name><value>%1$s</value></property></activation>
                      <properties>%2$s</properties>
                    </profile>
                """.formatted(
                                platform,
                                classifiers.stream()
                                        .filter(other -> !platformOf(other).equals(platform))
                                        .map("<natives.%s/>"::formatted)
                                        .collect(Collectors.joining()))));
        return xml.append("  </profiles>\n").toString();
    }

    /** Returns a classifier without its extension. */
    public static String platformOf(String classifier) {
        return classifier.replaceFirst("^([^-]+-[^-]+).*", "$1");
    }
}
