// Vectors in device, shared and host memory, which convert to each other by copying.
#pragma once

#include "transform.hpp"

#include <initializer_list>
#include <stdexcept>
#include <vector>

namespace xlate::dpl {
namespace detail {
template <class Container>
concept vector_like = requires(const Container &all) { all.begin(), all.end(), all.capacity(); };
} // namespace detail

// Elements are moved as bytes, and their destructors do not run.
template <class Value, sycl::usm::alloc Kind> class usm_vector {
  template <class Element>
  using pointer_to = std::conditional_t<Kind == sycl::usm::alloc::host, Element *,
                                        usm_ptr<Element, Kind == sycl::usm::alloc::shared>>;

public:
  using value_type = Value;
  using size_type = std::size_t;
  using difference_type = std::ptrdiff_t;
  using pointer = pointer_to<Value>;
  using const_pointer = pointer_to<const Value>;
  using iterator = pointer;
  using const_iterator = const_pointer;
  using reference = std::iter_reference_t<iterator>;
  using const_reference = std::iter_reference_t<const_iterator>;
  using reverse_iterator = dpl::reverse_iterator<iterator>;
  using const_reverse_iterator = dpl::reverse_iterator<const_iterator>;

  usm_vector() = default;
  explicit usm_vector(size_type count) { resize(count); }
  usm_vector(size_type count, const Value &value) { resize(count, value); }
  template <detail::iterator Iterator> usm_vector(Iterator first, Iterator last) {
    assign(first, last);
  }
  usm_vector(std::initializer_list<Value> all) { assign(all.begin(), all.end()); }
  usm_vector(const usm_vector &other) { assign(other.begin(), other.end()); }
  usm_vector(const detail::vector_like auto &other) { assign(other.begin(), other.end()); }
  usm_vector(usm_vector &&other) noexcept { swap(other); }

  // These keep the memory if it is large enough, since programs hold raw pointers to it.
  usm_vector &operator=(const usm_vector &other) {
    if (this != &other)
      assign(other.begin(), other.end());
    return *this;
  }
  usm_vector &operator=(const detail::vector_like auto &other) {
    return assign(other.begin(), other.end()), *this;
  }
  usm_vector &operator=(usm_vector &&other) noexcept {
    return usm_vector(std::move(other)).swap(*this), *this;
  }
  template <detail::iterator Iterator> void assign(Iterator first, Iterator last) {
    const size_type count = std::distance(first, last);
    if (count > capacity_)
      clear(), reallocate(count);
    size_ = count;
    dpl::copy(first, last, begin());
  }
  void assign(size_type count, const Value &value) { clear(), resize(count, value); }

  pointer data() { return pointer(memory_.get()); }
  const_pointer data() const { return const_pointer(memory_.get()); }
  iterator begin() { return data(); }
  iterator end() { return data() + size_; }
  const_iterator begin() const { return data(); }
  const_iterator end() const { return data() + size_; }
  const_iterator cbegin() const { return begin(); }
  const_iterator cend() const { return end(); }
  reverse_iterator rbegin() { return reverse_iterator(end()); }
  reverse_iterator rend() { return reverse_iterator(begin()); }
  const_reverse_iterator rbegin() const { return const_reverse_iterator(end()); }
  const_reverse_iterator rend() const { return const_reverse_iterator(begin()); }
  const_reverse_iterator crbegin() const { return rbegin(); }
  const_reverse_iterator crend() const { return rend(); }

  reference operator[](size_type index) { return data()[index]; }
  const_reference operator[](size_type index) const { return data()[index]; }
  reference front() { return *begin(); }
  const_reference front() const { return *begin(); }
  reference back() { return end()[-1]; }
  const_reference back() const { return end()[-1]; }

  size_type size() const { return size_; }
  size_type capacity() const { return capacity_; }
  size_type max_size() const { return PTRDIFF_MAX / sizeof(Value); }
  bool empty() const { return size_ == 0; }

  void reserve(size_type count) {
    if (count > capacity_)
      reallocate((std::max)(count, 2 * capacity_));
  }
  void shrink_to_fit() { reallocate(size_); }
  void clear() { size_ = 0; }
  void resize(size_type count, const Value &value = Value()) {
    if (count > size_)
      insert(end(), count - size_, value);
    size_ = count;
  }
  void push_back(const Value &value) {
    const Value kept = value; // it may be an element, which is about to move
    *open_gap(end(), 1) = kept;
  }
  void pop_back() { --size_; }
  iterator insert(const_iterator position, const Value &value) {
    return insert(position, 1, value);
  }
  iterator insert(const_iterator position, size_type count, const Value &value) {
    const detail::bytes_of<Value> kept = value;
    const iterator gap = open_gap(position, count);
    repeat(detail::unwrap(gap), count, kept);
    return gap;
  }
  template <detail::iterator Iterator>
  iterator insert(const_iterator position, Iterator first, Iterator last) {
    const usm_vector added(first, last);
    const iterator gap = open_gap(position, added.size());
    dpl::copy(added.begin(), added.end(), gap);
    return gap;
  }
  iterator erase(const_iterator position) { return erase(position, position + 1); }
  iterator erase(const_iterator first, const_iterator last) {
    const usm_vector tail(last, cend());
    const iterator gap = begin() + (first - cbegin());
    size_ = dpl::copy(tail.begin(), tail.end(), gap) - begin();
    return gap;
  }
  void swap(usm_vector &other) noexcept {
    std::swap(memory_, other.memory_);
    std::swap(size_, other.size_);
    std::swap(capacity_, other.capacity_);
  }

  bool operator==(const detail::vector_like auto &other) const {
    const auto left = on_host(*this);
    const auto right = on_host(other);
    return size_ == other.size() && std::equal(left.get(), left.get() + size_, right.get());
  }

private:
  struct release {
    void operator()(Value *memory) const {
      Kind == sycl::usm::alloc::host ? free_host(memory) : free_device(memory);
    }
  };

  template <class Container> static auto on_host(const Container &all) {
    auto copied = detail::temporary<typename Container::value_type>(host, all.size());
    dpl::copy(all.begin(), all.end(), copied.get());
    return copied;
  }

  // No kernel is needed for the commonest value, whose bytes are all the same.
  static void repeat(Value *to, size_type count, const detail::bytes_of<Value> &value) {
    if (count && std::equal(value.bytes + 1, std::end(value.bytes), value.bytes))
      return default_queue().memset(to, value.bytes[0], count * sizeof(Value)).wait_and_throw();
    detail::copy_bytes(device, to, &value, count ? sizeof(Value) : 0);
    for (size_type done = 1; done < count; done *= 2)
      detail::copy_bytes(device, to + done, to, (std::min)(done, count - done) * sizeof(Value));
  }

  void reallocate(size_type count) {
    if (count > max_size())
      throw std::length_error("the vector would be too long");
    Value *fresh = nullptr;
    const status result =
        Kind == sycl::usm::alloc::device   ? malloc_device(&fresh, count * sizeof(Value))
        : Kind == sycl::usm::alloc::shared ? malloc_shared(&fresh, count * sizeof(Value))
                                           : malloc_host(&fresh, count * sizeof(Value));
    std::unique_ptr<Value, release> memory(fresh);
    if (result != status::success)
      throw std::bad_alloc();
    detail::copy_bytes(device, fresh, memory_.get(), size_ * sizeof(Value));
    memory_.swap(memory);
    capacity_ = count;
  }

  iterator open_gap(const_iterator position, size_type count) {
    const difference_type index = position - cbegin();
    const usm_vector tail(position, cend());
    reserve(size_ + count);
    size_ += count;
    dpl::copy(tail.begin(), tail.end(), begin() + (index + count));
    return begin() + index;
  }

  std::unique_ptr<Value, release> memory_;
  size_type size_ = 0, capacity_ = 0;
};

template <class Value> using device_vector = usm_vector<Value, sycl::usm::alloc::device>;
template <class Value> using universal_vector = usm_vector<Value, sycl::usm::alloc::shared>;

// A std::vector, except that `bool` is not packed into bits.
template <class Value, class Allocator = std::allocator<Value>>
class host_vector : public std::conditional_t<std::is_same_v<Value, bool>,
                                              usm_vector<bool, sycl::usm::alloc::host>,
                                              std::vector<Value, Allocator>> {
  using base =
      std::conditional_t<std::is_same_v<Value, bool>, usm_vector<bool, sycl::usm::alloc::host>,
                         std::vector<Value, Allocator>>;

public:
  host_vector() = default;
  explicit host_vector(std::size_t count) : base(count) {}
  host_vector(std::size_t count, const Value &value) : base(count, value) {}
  host_vector(std::initializer_list<Value> all) : base(all) {}
  template <detail::iterator Iterator> host_vector(Iterator first, Iterator last) {
    assign(first, last);
  }
  host_vector(const detail::vector_like auto &other) { assign(other.begin(), other.end()); }
  host_vector &operator=(const detail::vector_like auto &other) {
    return assign(other.begin(), other.end()), *this;
  }

  void assign(std::size_t count, const Value &value) { base::assign(count, value); }
  template <detail::iterator Iterator> void assign(Iterator first, Iterator last) {
    if constexpr (detail::space_of<Iterator>() == space::device) {
      this->resize(last - first);
      dpl::copy(first, last, this->begin());
    } else {
      base::assign(first, last);
    }
  }
};

} // namespace xlate::dpl
