//! An element that a redraw touches only where it differs.
//!
//! With erased views, Leptos removes every attribute of a redrawn element and sets it again, and
//! the browser then restyles it. That is too slow for what comes by the hundred: heaps and digits.

use leptos::attr::any_attribute::{AnyAttribute, IntoAnyAttribute};
use leptos::prelude::*;
use leptos::tachys::hydration::Cursor;
use leptos::tachys::renderer::dom::Dom;
use leptos::tachys::view::any_view::AnyViewState;
use leptos::tachys::view::{Position, PositionState};
use web_sys::{Element, Node};

type Attributes = Vec<(&'static str, String)>;

/// An element of this tag and class. It has no listeners, and follows no signal of its own.
pub fn patched(tag: &'static str, class: &str) -> Patched {
    Patched { tag, attributes: Vec::new(), children: Vec::new() }.with("class", class.into())
}

pub struct Patched {
    tag: &'static str,
    attributes: Attributes,
    children: Vec<AnyView>,
}

impl Patched {
    /// Adds an attribute, or a style's custom property such as `--x`. An empty value leaves it out.
    pub fn with(mut self, name: &'static str, value: String) -> Self {
        if !value.is_empty() {
            self.attributes.push((name, value));
        }
        self
    }

    pub fn holding(mut self, children: impl IntoIterator<Item = AnyView>) -> AnyView {
        self.children.extend(children);
        self.into_any()
    }

    pub fn saying(self, text: String) -> AnyView {
        self.holding([text.into_any()])
    }
}

pub struct Drawn {
    tag: &'static str,
    element: Element,
    attributes: Attributes,
    children: Vec<AnyViewState>,
}

fn is_style(name: &str) -> bool {
    name.starts_with("--")
}

fn set(element: &Element, name: &str, value: Option<&str>) {
    match value {
        _ if is_style(name) => {
            Dom::set_css_property(&Dom::style(element), name, value.unwrap_or(""))
        }
        Some(value) => Dom::set_attribute(element, name, value),
        None => Dom::remove_attribute(element, name),
    }
}

impl Render for Patched {
    type State = Drawn;

    fn build(self) -> Drawn {
        let (tag, element) = (self.tag, Dom::create_element(self.tag, None));
        let mut drawn = Drawn { tag, element, attributes: Vec::new(), children: Vec::new() };
        self.rebuild(&mut drawn);
        drawn
    }

    fn rebuild(self, drawn: &mut Drawn) {
        if self.tag != drawn.tag {
            let mut other = self.build();
            drawn.insert_before_this(&mut other);
            return std::mem::replace(drawn, other).unmount();
        }
        for (name, _) in &drawn.attributes {
            if self.attributes.iter().all(|(kept, _)| kept != name) {
                set(&drawn.element, name, None);
            }
        }
        for attribute @ (name, value) in &self.attributes {
            if !drawn.attributes.contains(attribute) {
                set(&drawn.element, name, Some(value));
            }
        }
        drawn.attributes = self.attributes;

        while drawn.children.len() > self.children.len() {
            drawn.children.pop().unmount();
        }
        for (index, child) in self.children.into_iter().enumerate() {
            if let Some(old) = drawn.children.get_mut(index) {
                child.rebuild(old);
            } else {
                let mut new = child.build();
                new.mount(&drawn.element, None);
                drawn.children.push(new);
            }
        }
    }
}

impl Mountable for Drawn {
    fn unmount(&mut self) {
        self.element.unmount();
    }

    fn mount(&mut self, parent: &Element, marker: Option<&Node>) {
        self.element.mount(parent, marker);
    }

    fn insert_before_this(&self, child: &mut dyn Mountable) -> bool {
        self.element.insert_before_this(child)
    }

    fn elements(&self) -> Vec<Element> {
        self.element.elements()
    }
}

leptos::tachys::no_attrs!(Patched);

/// For the pages that the builder draws.
impl RenderHtml for Patched {
    type AsyncOutput = Self;
    type Owned = Self;
    const MIN_LENGTH: usize = 0;

    fn to_html_with_buf(
        self,
        html: &mut String,
        position: &mut Position,
        escape: bool,
        mark_branches: bool,
        extra: Vec<AnyAttribute>,
    ) {
        let erased = |(name, value)| match is_style(name) {
            true => leptos::tachys::html::style::style((name, value)).into_any_attr(),
            false => leptos::attr::custom::custom_attribute(name, value).into_any_attr(),
        };
        let attributes = Vec::from_iter(self.attributes.into_iter().map(erased));
        let element = leptos::html::custom(self.tag).add_any_attr(attributes).child(self.children);
        element.to_html_with_buf(html, position, escape, mark_branches, extra);
    }

    fn hydrate<const FROM_SERVER: bool>(self, _: &Cursor, _: &PositionState) -> Drawn {
        unreachable!("the app draws afresh over its first HTML")
    }

    fn dry_resolve(&mut self) {}

    async fn resolve(self) -> Self {
        self
    }

    fn into_owned(self) -> Self {
        self
    }
}
