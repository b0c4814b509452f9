package dev.gatun.cpp;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Comparator;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class IntentTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        setCamera                                | set     | camera
        ns::Box<std::pair<int, int>>::add(Item*) | add     | ''
        removeAllListeners                       | remove  | listener
        clearChildren                            | clear   | child
        cairo_set_source_surface                 | set     | sourcesurface
        hash_set_add                             | add     | ''
        hash_set_new                             | new     | ''
        re_compile_context_free_8                | free    | 8
            writeWithMetadata                        | ''      | ''
            get_set                                  | get     | set
        FT_Done_FreeType                         | done    | freetype
        ZSTD_freeCCtx                            | free    | cctx
        curl_easy_setopt                         | set     | opt
        gzclose                                  | close   | ''
        settings                                 | ''      | ''
        address                                  | ''      | ''
        Box::operator=(const Box&)               | =       | ''
        Box::operator==(const Box&) const        | ''      | ''
        Box::operator()(int)                     | ''      | ''
        """)
    void findsTheVerbAndTheNoun(String name, String verb, String noun) {
        assertThat(Intent.of(name)).extracting(Intent::verb, Intent::noun).containsExactly(verb, noun);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        db_open_v2      | db_close db_close_v2                        | db_close_v2
        gzopen          | gzclose_r gzclose gzclose_w                 | gzclose
        surface_create  | surface_finish surface_destroy              | surface_destroy
        av_open_input   | av_free_context av_close_input              | av_close_input
        tar_read_new    | tar_free tar_write_free tar_read_free tar_read_close | tar_read_free
        """)
    void pairsACreatorWithItsEnd(String creator, String ends, String best) {
        assertThat(Stream.of(ends.split(" ", -1))
                        .max(Comparator.comparing(Intent::of, Intent.of(creator).byFitAsItsEnd())))
                .contains(best);
    }
}
