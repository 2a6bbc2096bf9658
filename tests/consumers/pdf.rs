use crate::recognise;
use crate::support::Folder;

#[test]
#[ignore = "needs poppler and qpdf"]
fn each_page_is_its_frame() {
    for flags in [
        "--panel stack,tree",
        "--theme dark --panel graph,binary --title '(a\\b) </svg>'",
    ] {
        let folder = Folder::new();
        folder
            .hanoi(&format!("render {flags} -o a.pdf -o frames/"))
            .ok();
        let images = folder.shell("qpdf --check a.pdf >&2 && mkdir pages && pdftoppm -r 96 -png a.pdf pages/p && pdfimages -list a.pdf").ok();
        assert_eq!(
            images.stdout.lines().count(),
            2,
            "only the heading: the pages are vector"
        );
        let frames = folder.images("frames");
        assert!(
            folder
                .images("pages")
                .iter()
                .map(|page| recognise(page, &frames))
                .eq((0..8).map(Some)),
            "{flags}"
        );
    }
}

#[test]
#[ignore = "needs poppler and qpdf"]
fn a_handout_has_its_paper_and_as_many_pages_as_needed() {
    for (paper, size) in [("a4", "(A4)"), ("letter", "(letter)")] {
        let script = format!(
            "hanoi render -n 5 --grid 3x4 --paper {paper} -o a.pdf && qpdf --check a.pdf && pdfinfo a.pdf"
        );
        let info = Folder::new().shell(&script).ok().stdout.replace(' ', "");
        assert!(info.contains("Pages:3\n") && info.contains(size), "{info}");
    }
}
